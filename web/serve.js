// Serves a built page on loopback. Usage: node serve.js FOLDER PORT (0 picks a free one)
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const [folder, port] = process.argv.slice(2);
const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const server = createServer(async (request, response) => {
  try {
    // URL resolves every "..", and nothing is decoded after it, so no path leaves the folder.
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(folder, pathname.replace(/\/$/, "/index.html"));
    const content = await readFile(file);
    // Lets the copy for offline use come from the browser's cache.
    const etag = `"${createHash("sha256").update(content).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return void response.writeHead(304).end();
    response.writeHead(200, {
      etag,
      "content-type": types[extname(file)] ?? "text/plain; charset=utf-8",
    });
    response.end(content);
  } catch {
    response.writeHead(404).end();
  }
});
server.on("error", (error) => {
  console.error(`cannot serve on port ${port}: ${error.message}. Try ./dev web PORT.`);
  process.exitCode = 2;
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
