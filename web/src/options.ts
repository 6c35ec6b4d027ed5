// Reading the options that a caller gave. The engine says which ones each call heeds.
import { camelCase, speller, unwrap, WordLadderError } from "./errors.js";
import { engine } from "./load.js";

let byCall: Map<string, string[]> | undefined;
let ours = new Set<string>();

function heededBy(call: string): string[] {
  if (!byCall) {
    const named = unwrap(engine.ask("option_names", {}, speller())) as Map<string, string[]>;
    named.get("dictionary")?.push("spell_option");
    named.get("file")?.push("name");
    byCall = new Map([...named].map(([each, names]) => [each, names.map(camelCase)]));
    ours = new Set([...byCall.values()].flat());
  }
  // WebAssembly has one thread.
  return byCall.get(call)?.filter((name) => name !== "threads") ?? [];
}

/** Whether they differ, case and _ aside, by at most one letter or one swap of neighbours. */
function areAlike(first: string, second: string): boolean {
  const [a = "", b = ""] = [first, second].map((name) => name.replace(/[-_]/g, "").toLowerCase());
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsAgree = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsAgree(2, 2);
  return swapped || restsAgree(1, 1) || restsAgree(0, 1) || restsAgree(1, 0);
}

function refuse(message: string, option: string): never {
  throw Object.assign(new WordLadderError(message), { options: [option] });
}

// A name that is not ours passes, as an app may keep its own settings in the same object.
function refuseUnheeded(name: string, value: unknown, heeded: string[]): void {
  if (!ours.has(name)) {
    const meant = heeded.find((each) => areAlike(each, name));
    if (meant) refuse(`unknown option \`${name}\`; did you mean \`${meant}\`?`, meant);
  } else if (value !== undefined && value !== false) {
    const isRule = heededBy("dictionary").includes(name);
    const remedy = isRule ? "; give it to the dictionary, or to its `with`" : "";
    refuse(`\`${name}\` is not an option of this call${remedy}`, name);
  }
}

/**
 * Those of the options that these calls heed. Any other of ours is refused. Unlike a spread, this
 * has inherited fields and getters too. Null counts as not given.
 */
export function optionsFor<Options extends object>(
  options: Options | undefined,
  ...calls: string[]
): Partial<Options> {
  const fields: Partial<Options> = {};
  const heeded = options ? calls.flatMap(heededBy) : [];
  for (
    let owner: unknown = options;
    owner && owner !== Object.prototype;
    owner = Object.getPrototypeOf(owner)
  ) {
    for (const name of Object.getOwnPropertyNames(owner) as (keyof Options & string)[]) {
      const value = options?.[name] ?? undefined;
      if (heeded.includes(name)) fields[name] = value;
      else refuseUnheeded(name, value, heeded);
    }
  }
  return fields;
}

/** Parts options that serve both into those of a file and those of its dictionary. */
export function splitOptions<Options extends object>(
  options: Options,
): [file: Partial<Options>, dictionary: Partial<Options>] {
  const given = Object.entries(optionsFor(options, "file", "dictionary"));
  const part = (call: string): Partial<Options> =>
    Object.fromEntries(given.filter(([name]) => heededBy(call).includes(name))) as Partial<Options>;
  return [part("file"), part("dictionary")];
}
