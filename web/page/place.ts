// Where the user is: the address, taken together with the word list in use.
import { computed, effect, signal } from "@preact/signals";
import { address, addressOf, type Address } from "./address.js";
import type { Tab } from "./game-file.js";
import { awaitedSettings, isReady, listQuery, ownList } from "./list/choice.js";

// An address that names a day or a puzzle, but no list, is for the game's own list.
const bringsItsWords = ({ view, query }: Address): boolean =>
  view === "make" ||
  ["list", "problem", ...(view === "play" ? ["day", "from", "to"] : [])].some((name) =>
    query.has(name),
  );

export const place = computed((): Address => {
  const { view, query } = address.value;
  if (!ownList.value || bringsItsWords(address.value)) return address.value;
  return { view, query: new URLSearchParams([...query, ...Object.entries(listQuery.value)]) };
});

/** The query of a view, if it is the one shown and its word list is there. */
export function queryFor(view: Tab): URLSearchParams | undefined {
  const isShown = isReady.value && place.value.view === view && !awaitedSettings.value;
  return isShown ? place.value.query : undefined;
}

/** Where each tab was left, with the list in use. */
export const lastAddresses = signal<Partial<Record<Tab, string>>>({});

ownList.subscribe(() => (lastAddresses.value = {}));
effect(() => {
  const { view, query } = place.value;
  const shown = addressOf(view, query);
  if (place.value !== address.value) history.replaceState(null, "", shown);
  lastAddresses.value = { ...lastAddresses.peek(), [view]: shown };
});
