// What the user asks for is done in order, one thing at a time, so no late answer overwrites a
// newer one.
import { byId } from "./dom.js";
import { messageOf, sentence } from "./words.js";

let queue = Promise.resolve();
let pending = 0;

/** A failure is told in the element with the id `status`. */
export function enqueue(status: string, task: () => Promise<void>): void {
  pending++;
  document.body.classList.add("busy");
  queue = queue
    .then(task)
    .catch((error: unknown) => byId(status).replaceChildren(sentence(messageOf(error))))
    .finally(() => document.body.classList.toggle("busy", --pending > 0));
}
