import { signal } from "@preact/signals";
import { address } from "./address.js";

/** What the user has typed since the address changed, which stands in front of what it says. */
const typed = signal<Record<string, string>>({});
address.subscribe(() => (typed.value = {}));

/** The value of a form's field, and the way to change it. */
export function typedOver(
  name: string,
  shown = "",
): { value: string; set: (text: string) => void } {
  return {
    value: typed.value[name] ?? shown,
    set: (text) => (typed.value = { ...typed.value, [name]: text }),
  };
}
