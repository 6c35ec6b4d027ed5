import start, { type Engine } from "./engine.js";

async function read(url: URL): Promise<ArrayBuffer | Uint8Array> {
  if (url.protocol === "file:") {
    // Named through a variable, so that bundlers for the browser leave it alone.
    const name = "node:fs/promises";
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
      readFile(url: URL): Promise<Uint8Array>;
    };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href}: ${response.status}`);
  return response.arrayBuffer();
}

export const engine: Engine = await start({
  wasmBinary: await read(new URL("./engine.wasm", import.meta.url)),
});
