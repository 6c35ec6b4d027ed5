// Reading the options that a caller gave.
import { WordLadderError } from "./errors.js";

const known = `algorithm allowUnlistedEnd avoid budget column common commonTop content cost count
  encoding format index indexBytes inputFormat length limit maxBytes moves name never offset only
  onlyLowercase par seed spellOption startDate to trace unique`.split(/\s+/);

/** Whether two names start alike, and share most of their letters at one end or the other. */
function areAlike(first: string, second: string): boolean {
  const [a = "", b = ""] = [first, second].map((name) => name.replace(/[-_]/g, "").toLowerCase());
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 1];
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail <= shortest && a.at(-tail) === b.at(-tail)) tail++;
  return head > 0 && head + tail - 1 > Math.max(a.length, b.length) / 2;
}

// Other strange names pass, as an app may keep its own settings in the same object.
function refuseSlip(name: string): void {
  const options = known.includes(name) ? [] : known.filter((each) => areAlike(each, name));
  if (options.length === 0) return;
  const message = `unknown option \`${name}\`; did you mean \`${options.join("` or `")}\`?`;
  throw Object.assign(new WordLadderError(message), { options });
}

/** Unlike a spread, this has inherited fields and getters too. Null counts as not given. */
export function fieldsOf<Options extends object>(options?: Options): Partial<Options> {
  const fields: Partial<Options> = {};
  for (
    let owner: unknown = options;
    owner && owner !== Object.prototype;
    owner = Object.getPrototypeOf(owner)
  ) {
    for (const name of Object.getOwnPropertyNames(owner) as (keyof Options)[]) {
      refuseSlip(String(name));
      fields[name] = options?.[name] ?? undefined;
    }
  }
  return fields;
}
