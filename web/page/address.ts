// The address holds the view and its query, as in #solve?from=cold&to=warm.
import { signal } from "@preact/signals";
import type { Tab } from "./game-file.js";
import { isOurGame, site } from "./site.js";

export type Query = URLSearchParams | Record<string, string>;

export interface Address {
  view: Tab;
  query: URLSearchParams;
}

export const damagedLink = (): Error =>
  new Error("this link is damaged, perhaps by a character too many or too few at its end");

const firstView = isOurGame && site.tabs.includes("solve") ? "solve" : (site.tabs[0] ?? "play");

function readAddress(): Address {
  const [, name, query] = /^#([a-z]*)[^?]*\??(.*)$/s.exec(location.hash) ?? [];
  const view = site.tabs.find((tab) => tab === name);
  return { view: view ?? firstView, query: new URLSearchParams(view || !name ? query : "") };
}

export const address = signal(readAddress());
addEventListener("hashchange", () => (address.value = readAddress()));

export function addressOf(view: Tab, query: Query = {}): string {
  return `#${view}?${new URLSearchParams(query).toString()}`.replace(/\?$/, "");
}

/** A whole address, to give to someone else. */
export function linkTo(view: Tab, query: Query): string {
  return location.origin + location.pathname + addressOf(view, query);
}

/** Going to what is shown already adds no step to the history. */
export function go(view: Tab, query: Query = {}, isSame = false): void {
  const next = addressOf(view, query);
  history[isSame || next === location.hash ? "replaceState" : "pushState"](null, "", next);
  address.value = readAddress();
}
