import { speller, unwrap } from "./errors.js";
import { engine } from "./load.js";
import { portable } from "./values.js";

export function ask<Result>(name: string, values: object = {}): Result {
  return unwrap(engine.ask(name, portable(values), speller())) as Result;
}
