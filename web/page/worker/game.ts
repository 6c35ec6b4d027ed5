// The words and the pack that game.json names.
import type { BuiltIn, Dictionary, DictionaryOptions, SetterFile } from "wordladder";
import { ask } from "../../dist/ask.js";
import { isFileName, ourGame, type GameFile } from "../game-file.js";
import { spellOption, withParts, wordladder } from "./engine.js";
import { fetchRest } from "./wasm.js";

/** Without a `list`, it is played in English under `rules`. */
export const game: {
  file: GameFile;
  list?: Dictionary;
  pack?: SetterFile;
  rules: DictionaryOptions;
} = {
  file: ourGame,
  rules: { spellOption },
};

async function fileNamed(
  name?: string,
): Promise<{ name: string; content: ArrayBuffer } | undefined> {
  if (!isFileName(name)) return undefined;
  const address = new URL(name, new URL("..", import.meta.url));
  const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error(`game.json names “${name}”, which could not be loaded`);
  return { name, content: await response.arrayBuffer() };
}

/** Gives the days that its pack has, or none if it has one for every day. */
export async function openGame(file: GameFile): Promise<string[]> {
  const [pack, words, common] = await Promise.all(
    [file.pack, file.words, file.common].map(fileNamed),
  );
  if (file.pack && !pack) throw new Error('in game.json, "pack" must name a file');
  if (words ?? common ?? file.letters) await fetchRest();
  const { Dictionary } = wordladder;
  // Its faults are for whoever wrote game.json, who has none of the page's menus.
  const asKey = (option: string): string | undefined =>
    ["letters", "common"].includes(option) ? `"${option}" in game.json` : undefined;
  return withParts(() => {
    const commonWords = common
      ? Dictionary.merge([common], { spellOption: asKey }).words()
      : file.common;
    const rules = { letters: file.letters, common: commonWords as BuiltIn, spellOption: asKey };
    const list = Dictionary.merge([words ?? ((file.words ?? "builtin:english") as BuiltIn)], rules);
    Object.assign(game, { file, pack, rules: { ...rules, spellOption } });
    if (file.words && file.words !== "builtin:english") game.list = list.with({ spellOption });
    list.dispose();
    return pack ? ask("pack_dates", { name: pack.name, pack: new Uint8Array(pack.content) }) : [];
  });
}
