import { messageOf } from "./words.js";

export interface Request {
  id: number;
  name: string;
  values: unknown[];
}

export type Reply = { id: number; result: unknown } | { id: number; error: string };

// Imported late, so that the listener is there before any request, and a failed load is answered.
const loading = import("./service.js");

async function answer({ id, name, values }: Request): Promise<void> {
  try {
    const calls = (await loading).service as Record<string, (...values: never[]) => unknown>;
    postMessage({ id, result: calls[name]?.(...(values as never[])) } satisfies Reply);
  } catch (error) {
    postMessage({ id, error: messageOf(error) } satisfies Reply);
  }
}

addEventListener("message", (event: MessageEvent<Request>) => void answer(event.data));
