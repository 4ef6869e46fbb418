// The built site on a plain static host, in a folder, and a real browser to visit it with.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const REFERENCE = process.env.TORCHLIT_REFERENCE;
export const WITH_REFERENCE = { skip: !REFERENCE && "needs TORCHLIT_REFERENCE" };
export const reference = (path) => resolve(REFERENCE, path);

/** `host.edit` may change what is served, or give nothing for a file that is missing. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    host.requests.push(pathname);
    const name = host.rename(pathname.slice(FOLDER.length) || "index.html");
    const file = await readFile(join(SITE, name)).catch(() => undefined);
    const body = pathname.startsWith(FOLDER) && file && host.edit(name, file);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", () => done(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    address: `http://127.0.0.1:${port}${FOLDER}`,
    requests: [],
    rename: (name) => name,
    edit: (_name, bytes) => bytes,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

export function launchOptions() {
  const search = "command -v chromium || command -v google-chrome";
  const found = () => execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
  return {
    executablePath: process.env.TORCHLIT_CHROMIUM ?? found(),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

export const launch = () => chromium.launch(launchOptions());

export async function version() {
  return (await readFile(join(SITE, "index.html"), "utf8")).match(/"(\w+)\/start.js"/)[1];
}

/** Of every file of the site, at the level that hosts usually compress with. */
export function downloadSize() {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter(extname);
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}
