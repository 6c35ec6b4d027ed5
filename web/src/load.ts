import start, { type Engine } from "./engine.js";
import type { Wasm } from "./types.js";

/** @internal Set by startEngine. */
export let engine: Engine;
let starting: Promise<void> | undefined;

async function read(wasm: Wasm): Promise<ArrayBuffer | Uint8Array> {
  if (typeof wasm !== "string" && "byteLength" in wasm) return wasm;
  const address = String(wasm);
  if (address.startsWith("file:")) {
    // Named through a variable, so that bundlers for the browser leave it alone.
    const name = "node:fs/promises";
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
      readFile(url: URL): Promise<Uint8Array>;
    };
    return files.readFile(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** For a page that brings the engine in pieces. */
export type Instantiate = (imports: never) => Promise<object>;

async function instanceOf(wasm: Wasm | Instantiate, imports: never): Promise<object> {
  if (typeof wasm === "function") return wasm(imports);
  return (await WebAssembly.instantiate((await read(wasm)) as ArrayBuffer, imports)).instance;
}

/** Starts it once. After a failure, the next call tries again. */
export function startEngine(
  wasm: Wasm | Instantiate = new URL("./engine.wasm", import.meta.url),
): Promise<void> {
  return (starting ??= new Promise<Engine>((resolve, reject) => {
    start({
      instantiateWasm: (imports, done) => instanceOf(wasm, imports).then(done).catch(reject),
    }).then(resolve, reject);
  }).then(
    (started) => void (engine = started),
    (error: unknown) => {
      starting = undefined;
      throw error;
    },
  ));
}
