// The service worker. It keeps one whole release, so the page never mixes two. game.json and the
// files that it names change with no release, so their copies serve only when the network fails.
import { isFileName, readGameFile, usesEnglish } from "./game-file.js";

// From build-page.js.
declare const FILES: string[];
declare const RELEASE: string;

// TypeScript's library for workers cannot be loaded beside that for pages.
interface Lasting {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: Lasting) => void): void;
};

const { scope } = worker.registration;
const ours = `wordladder ${scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(ours + RELEASE);
  const game = await readGameFile();
  const addresses = [
    ...FILES.filter((name) => usesEnglish(game) || !name.includes("english/")),
    ...["game.json", game.pack, game.words, game.common].filter(isFileName),
  ].map((name) => (name === "index.html" ? "./" : name));
  await cache.addAll(
    [...new Set(addresses)].map((address) => new Request(address, { cache: "no-cache" })),
  );
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + RELEASE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/s, "").replace(/\/index\.html$/, "/");
  const cache = await caches.open(ours + RELEASE);
  const kept = await cache.match(address);
  // The page asks for the game's files afresh, and for no others.
  if (request.cache !== "no-cache" || FILES.includes(address.slice(scope.length) || "index.html"))
    return kept ?? fetch(request);
  const fresh = fetch(request).then(async (response) => {
    if (!response.ok) return kept ?? response;
    await cache.put(address, response.clone()).catch(() => undefined);
    return response;
  });
  if (!kept) return fresh;
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, 3000, kept));
  return Promise.race([fresh.catch(() => kept), patience]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
