// What the page asks of the engine.
import { fetchPart, withParts } from "./engine.js";
import { openGame } from "./game.js";
import * as lists from "./lists.js";
import * as making from "./making.js";
import * as playing from "./playing.js";
import * as solving from "./solving.js";
import { fetchRest } from "./wasm.js";

export { exportsOfEngine, isBroken } from "./wasm.js";

// These start without waiting for the rest of the engine.
const forPlay = { ...playing, openGame, fetchPart, fetchRest };
const service = { ...lists.calls, ...solving, ...making, ...forPlay };
export type Service = typeof service;

export async function call(name: string, values: unknown[]): Promise<unknown> {
  if (!(name in forPlay)) await fetchRest();
  const calls = service as Record<string, (...values: never[]) => unknown>;
  // The player's next move waits for this one.
  return withParts(() => calls[name]?.(...(values as never[])), name === "act");
}
