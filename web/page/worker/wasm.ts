// The engine comes in two pieces, as split-engine.js makes them. The first plays a daily game. Where
// it lacks a function, it calls a placeholder, and the rest must then be there.

// From build-page.js. Each build has a folder of its own, as its pieces fit no other's.
declare const ENGINE: string;

const addressOf = (name: string): string => new URL(name, import.meta.url).href;

let first: WebAssembly.Instance;
let hasRest = false;
let hasFailed = false;
let fetching: Promise<void> | undefined;

export const exportsOfEngine = (): WebAssembly.Exports => first.exports;

/** Whether a call was cut off halfway, after which the engine cannot be trusted. */
export const isBroken = (): boolean => hasFailed;

export async function download(name: string): Promise<Response> {
  const response = await fetch(addressOf(name)).catch(() => undefined);
  if (!response?.ok) throw new Error("part of this page did not download; check your connection");
  return response;
}

// It puts its functions in the first piece's table, in place of the placeholders.
function link(rest: WebAssembly.Module): void {
  if (!hasRest) new WebAssembly.Instance(rest, { primary: first.exports });
  hasRest = true;
}

export function fetchRest(): Promise<void> {
  const fetchAndLink = async (): Promise<void> =>
    link(await WebAssembly.compile(await (await download(`${ENGINE}/rest.wasm`)).arrayBuffer()));
  if (hasRest) return Promise.resolve();
  return (fetching ??= fetchAndLink().finally(() => (fetching = undefined)));
}

// For a game that takes a path which the first piece lacks. The engine cannot pause in a call.
function fetchRestNow(): void {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(`${ENGINE}/rest.wasm`), false);
  request.responseType = "arraybuffer";
  hasFailed = true;
  request.send();
  link(new WebAssembly.Module(request.response as ArrayBuffer));
  hasFailed = false;
}

function placeholderAt(index: number): (...values: unknown[]) => unknown {
  return (...values) => {
    if (!hasRest) fetchRestNow();
    const table = Object.values(first.exports).find((each) => each instanceof WebAssembly.Table);
    return (table?.get(index) as (...values: unknown[]) => unknown)(...values);
  };
}

export async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
  const placeholder = new Proxy({}, { get: (_, name) => placeholderAt(Number(name)) });
  const bytes = await (await download(`${ENGINE}/first.wasm`)).arrayBuffer();
  return (first = (await WebAssembly.instantiate(bytes, { ...imports, placeholder })).instance);
}
