// An exact answer may need a word that nobody asked to see. It stays hidden until it is tapped.
import { button } from "./dom.js";

export const veilText = "•••";
export const veilLabel = "a hidden word";

/** Puts a button in place of all that `element` holds. */
export function veil(element: HTMLElement): HTMLElement {
  const content = [...element.childNodes];
  const show = (): void => {
    element.replaceChildren(...content);
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  };
  const label = `Show ${veilLabel}`;
  element.replaceChildren(
    button({ class: "veil", title: label, "aria-label": label }, show, veilText),
  );
  return element;
}
