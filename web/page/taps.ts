// The second half of a double tap is dropped if the first has moved something else under it.
import { whileBusy } from "./tasks.js";

let last: { tap: MouseEvent; control: Element; top: number } | undefined;

function isStray(tap: MouseEvent, control: Element): boolean {
  if (!last || control === last.control) return false;
  const distance = Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY);
  const isSecond =
    (tap as PointerEvent).pointerType === "mouse"
      ? tap.detail > 1
      : distance < 30 && tap.timeStamp - last.tap.timeStamp < 450;
  return isSecond && last.control.getBoundingClientRect().top !== last.top;
}

export function guardTaps(tap: MouseEvent): void {
  void whileBusy(Promise.resolve()); // Whatever it changes may take the focus away.
  const target = tap.target as Element;
  const control = target.closest("label, a, button, [role=button]") ?? target;
  if (tap.detail === 0) return; // It came from the keyboard.
  if (isStray(tap, control)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    last = { tap, control, top: control.getBoundingClientRect().top };
  }
}
