// Taking in a word list: at once if it reads cleanly and replaces nothing, else after a preview.
import { signal } from "@preact/signals";
import { address } from "../address.js";
import { ask } from "../ask.js";
import type { ReadFile } from "../files.js";
import { inTurn } from "../tasks.js";
import type { ListOptions, Trial } from "../worker/lists.js";
import {
  awaitedSettings,
  changeList,
  listTrouble,
  ownList,
  replacedBy,
  type SavedList,
} from "./choice.js";

/** A file, what came of reading it, and the name of any list that it would replace. */
export type Offer = SavedList & Trial & { replaces?: string };
/** The one in the preview. */
export const offer = signal<Offer | undefined>(undefined);

/** Takes the first choice of each menu that the file needs, for the user to judge by the preview. */
async function tried({ bytes, options }: SavedList): Promise<SavedList & Trial> {
  const trial = await ask("tryFile", bytes, options);
  const first = { encoding: "windows-1252", column: trial.columns[0]?.[0], inputFormat: "words" };
  const name = trial.needs as keyof typeof first;
  if (first[name] && !options[name])
    return tried({ bytes, options: { ...options, [name]: first[name] } });
  // A column that cannot be read must not take the menu of the others with it.
  const keepsMenu = !trial.summary && trial.columns.length === 0 && offer.value?.bytes === bytes;
  return { bytes, options, ...trial, ...(keepsMenu && { columns: offer.value?.columns }) };
}

async function consider(list: SavedList, mayUseAtOnce: boolean): Promise<void> {
  const trial = await tried(list);
  const { summary, options } = trial;
  const isClear = summary && !summary.useless && options === list.options;
  const replaces = (await replacedBy(list))?.options.name;
  const isAwaited = summary?.id === address.value.query.get("list") && awaitedSettings.value;
  offer.value =
    mayUseAtOnce && isClear && (!replaces || isAwaited) ? undefined : { ...trial, replaces };
  if (summary && !offer.value) await changeList({ ...list, summary });
}

/** A Hunspell dictionary is two files. Its .aff file may also come after the other. */
export async function offerList(files: ReadFile[]): Promise<void> {
  const aff = files.find(({ name }) => /\.aff$/i.test(name));
  const file = files.find((each) => each !== aff);
  const list = file
    ? { bytes: file.bytes, options: { ...awaitedSettings.value, name: file.name } }
    : (offer.value ?? ownList.value);
  if (!list || (!file && !/\.dic(\.gz)?$/i.test(list.options.name ?? "")))
    throw new Error(`choose “${aff?.name}” together with its .dic file`);
  const options = { ...list.options, ...(aff && { affixes: aff.bytes }) };
  await consider({ bytes: list.bytes, options }, true);
}

/** Reads the file in the preview, or else the list in use, in another way. */
export function changeSettings(changes: ListOptions, mayUseAtOnce = false): void {
  inTurn(listTrouble, async () => {
    const list = offer.value ?? ownList.value;
    if (!list) return;
    await consider({ bytes: list.bytes, options: { ...list.options, ...changes } }, mayUseAtOnce);
  });
}

export function closeOffer(isAccepted: boolean): void {
  inTurn(listTrouble, async () => {
    const list = offer.value;
    if (isAccepted && !list?.summary) return;
    offer.value = undefined;
    if (isAccepted && list?.summary)
      await changeList({ bytes: list.bytes, options: list.options, summary: list.summary });
  });
}
