// The page's line to the worker.
import type { Service } from "./service.js";
import type { Reply, Request } from "./worker.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const waiting = new Map<number, (reply: Reply) => void>();
const broken = "the engine could not run in this browser";
let lastId = 0;
let failed = false;

worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
worker.addEventListener("error", () => {
  failed = true;
  for (const [id, settle] of waiting) settle({ id, error: broken });
});

export async function ask<Name extends keyof Service>(
  name: Name,
  ...values: Parameters<Service[Name]>
): Promise<ReturnType<Service[Name]>> {
  if (failed) throw new Error(broken);
  const id = ++lastId;
  const reply = await new Promise<Reply>((settle) => {
    waiting.set(id, settle);
    worker.postMessage({ id, name, values } satisfies Request);
  });
  waiting.delete(id);
  if ("error" in reply) throw new Error(reply.error);
  return reply.result as ReturnType<Service[Name]>;
}
