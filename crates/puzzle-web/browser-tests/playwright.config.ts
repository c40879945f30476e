import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../../target/web-tests",
  reporter: "list",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    actionTimeout: 20_000,
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
