// The worker, which keeps the engine off the page's thread.
import { messageOf } from "../words.js";

export interface Request {
  id: number;
  name: string;
  values: unknown[];
}

export type Reply = { id: number } & ({ result: unknown } | { error: string } | { broken: true });

// Imported late, so that the listener is there before any request, and a failed load is answered.
const loading = import("./service.js").catch(() => undefined);

async function answer({ id, name, values }: Request): Promise<Reply> {
  const loaded = await loading;
  if (!loaded) return { id, broken: true };
  try {
    return { id, result: await loaded.call(name, values) };
  } catch (error) {
    return loaded.isBroken() ? { id, broken: true } : { id, error: messageOf(error) };
  }
}

addEventListener("message", (event: MessageEvent<Request>) => {
  void answer(event.data).then((reply) => postMessage(reply));
});
