// For `require`, which before Node 20.19 cannot take an ES module.
import type * as lazy from "./lazy.js" with { "resolution-mode": "import" };

const load: typeof lazy.load = async (wasm) => (await import("./lazy.js")).load(wasm);

export = { load };
