import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { BUILT } from "./site.js";

test("all the files together are at most 2 MB compressed", () => {
  const sizes = readdirSync(BUILT).map((name) => gzipSync(readFileSync(new URL(name, BUILT))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2_000_000);
});
