// Builds elements. Strings only ever become text or attribute values.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function html(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  attributes: Attributes,
  action: () => void,
  ...children: Child[]
): HTMLElement {
  const made = html("button", attributes, ...children);
  made.addEventListener("click", action);
  return made;
}

export function card(title: string, note: string, ...children: Child[]): HTMLElement {
  return html(
    "div",
    { class: "card" },
    html("h3", {}, title),
    html("p", { class: "small" }, note),
    ...children,
  );
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function field(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.querySelector(`[name="${name}"]`) as HTMLInputElement;
}

export function onSubmit(form: HTMLFormElement, action: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function setAvailable(id: string, available: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!available));
}

/** Sets the fields of a form, unless the user has begun to type there since the address changed. */
export function fillIn(form: HTMLFormElement, values: Record<string, string>): void {
  if (form.dataset.edited) return;
  for (const [name, value] of Object.entries(values)) field(form, name).value = value;
}

let isSecondTap = false;
let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/** Whether this click is the second half of a double tap, which has hit whatever moved under it. */
export const isDoubleTap = (): boolean => isSecondTap;

function noteTap(tap: MouseEvent): void {
  const distance = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY);
  isSecondTap = tap.detail > 0 && distance < 30 && tap.timeStamp - lastTap.timeStamp < 450;
  lastTap = tap;
}

addEventListener("click", noteTap, true);
addEventListener("keydown", () => (isSecondTap = false), true);
addEventListener("input", ({ target }) => {
  const { form, type } = target as HTMLInputElement;
  if (form && type !== "checkbox") form.dataset.edited = "yes";
});
