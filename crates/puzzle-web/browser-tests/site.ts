// Serves the built page from a folder of a site, and fails a test on any error or request to elsewhere.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

export const BUILT = new URL("../../../target/web/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

export type Site = { url: string; close: () => void };

export const test = base.extend<{ site: Site }>({
  site: async ({ context }, use) => {
    const server = createServer(async (request, response) => {
      const name = request.url?.replace(FOLDER, "") || "index.html";
      const file = name.includes("/") ? null : await readFile(new URL(name, BUILT)).catch(() => null);
      response
        .writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" })
        .end(file);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
    const close = () => server.close().closeAllConnections();

    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const isOwn = [url, "blob:", "data:"].some((start) => request.url().startsWith(start));
      if (!isOwn || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
    });
    await use({ url, close });
    close();
    expect(faults).toEqual([]);
  },
});
