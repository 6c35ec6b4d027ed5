// Work that takes time: what follows from the state, and what the user does to it.
import { effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { Broken } from "./ask.js";
import { messageOf, sentence } from "./words.js";

/** Why the page should be reloaded, if it should. */
export const reloadReason = signal("");

let pending = 0;
let hadFocus = false;
const queues = new WeakMap<Signal<string>, Promise<unknown>>();

const hasFocus = (): boolean => document.activeElement !== document.body;

function finish(): void {
  if (--pending > 0) return;
  // If what had the focus has gone, the keyboard goes on from the view's heading.
  if (hadFocus && !hasFocus()) document.querySelector("h2")?.focus({ preventScroll: true });
  hadFocus = false;
  document.body.classList.remove("busy");
}

/** The page shows that it is busy until this is done and drawn. */
export function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  pending++;
  hadFocus ||= hasFocus();
  document.body.classList.add("busy");
  return work.finally(() => setTimeout(finish));
}

/** What to tell the user. If the engine is missing, only the offer to reload does so. */
export function said(error: unknown): string {
  if (!(error instanceof Broken)) return sentence(messageOf(error));
  reloadReason.value = "Part of this page did not load. Check your connection, then reload.";
  return "";
}

/** A failure is put in `trouble`. Changes that share it are made one at a time, in the order asked. */
export function inTurn(trouble: Signal<string>, change: () => void | Promise<void>): void {
  const attempt = (): void | Promise<void> => {
    trouble.value = "";
    return change();
  };
  const done = (queues.get(trouble) ?? Promise.resolve()).then(attempt);
  queues.set(trouble, whileBusy(done.catch((error: unknown) => (trouble.value = said(error)))));
}

export interface Answer<Value> {
  value?: Value;
  error?: string;
}

/**
 * Like a computed signal, for an answer from the worker. It follows the signals that `compute` reads
 * before its first `await`, and a late answer never replaces a newer one.
 */
export function derived<Value>(
  compute: () => Promise<Value | undefined>,
): ReadonlySignal<Answer<Value>> {
  const answer = signal<Answer<Value>>({});
  effect(() => {
    let isCurrent = true;
    void whileBusy(
      compute().then(
        (value) => isCurrent && (answer.value = { value }),
        (error: unknown) => isCurrent && (answer.value = { error: said(error) }),
      ),
    );
    return () => void (isCurrent = false);
  });
  return answer;
}
