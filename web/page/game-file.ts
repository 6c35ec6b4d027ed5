// game.json, which makes the page someone's own game.

export const allTabs = ["play", "make", "solve", "learn"] as const;
export type Tab = (typeof allTabs)[number];

export interface GameFile {
  title: string;
  /** These three name files beside it, or built-in lists. */
  pack?: string;
  words?: string;
  common?: string;
  letters?: string;
  tabs: readonly Tab[];
}

export const ourGame = { title: "wordladder", pack: "days.tsv", tabs: allTabs };
const textKeys = ["title", "pack", "words", "common", "letters"];

export const isFileName = (name?: string): name is string => !!name && !name.startsWith("builtin:");

export const usesEnglish = ({ words, common }: GameFile): boolean =>
  !isFileName(words) || (!!common && !isFileName(common));

function checkEntry(key: string, value: unknown): void {
  if (key === "tabs") {
    const areKnown = Array.isArray(value) && value.every((tab) => allTabs.includes(tab as Tab));
    if (!areKnown || value.length === 0)
      throw new Error(`"tabs" must be a list of some of ${JSON.stringify(allTabs)}`);
  } else if (!textKeys.includes(key)) {
    throw new Error(`"${key}" is not one of its keys, which are ${textKeys.join(", ")} and tabs`);
  } else if (typeof value !== "string" || !value.trim()) {
    throw new Error(`"${key}" must be some text in quotes`);
  } else if (key !== "title" && /^\w+:\/\/|^\/\//.test(value)) {
    throw new Error(`"${key}" must name a file on this site, such as one beside game.json`);
  }
}

/** Throws an error that says what is wrong with it. */
export async function readGameFile(): Promise<GameFile> {
  const response = await fetch("game.json", { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error("it could not be loaded");
  const given: unknown = await response.json().catch((error: Error) => {
    throw new Error(`it is not valid JSON: ${error.message}`);
  });
  if (JSON.stringify(given).includes("\ufffd")) throw new Error("it must be saved as UTF-8");
  if (typeof given !== "object" || !given || Array.isArray(given))
    throw new Error('it must be an object, such as {"title": "My game", "pack": "days.jsonl"}');
  for (const [key, value] of Object.entries(given)) checkEntry(key, value);
  const game: GameFile = { ...ourGame, ...("words" in given && { pack: undefined }), ...given };
  return { ...game, tabs: [...new Set(game.tabs)] };
}
