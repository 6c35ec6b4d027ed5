// Taking in a file: at once if it reads cleanly, else with menus and a preview.
import { ask } from "../ask.js";
import { byId, field, html, onSubmit, setAvailable } from "../dom.js";
import { enqueue } from "../tasks.js";
import { counted, inPlainWords } from "../words.js";
import type { ListOptions, Trial } from "../worker/lists.js";
import { awaitedSettings, changeList, ownList, type OwnList } from "./choice.js";
import type { SavedList } from "./saved-list.js";

const encodings = {
  "windows-1252": "Western European",
  macintosh: "Western European (Mac)",
  "windows-1250": "Central European (Windows)",
  "iso-8859-2": "Central European (ISO)",
  "windows-1251": "Cyrillic (Windows)",
  "koi8-r": "Cyrillic (KOI8)",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  gb18030: "Chinese (simplified)",
  big5: "Chinese (traditional)",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

const dialog = byId<HTMLDialogElement>("list-dialog");
const form = byId<HTMLFormElement>("list-form");
const picker = byId<HTMLInputElement>("list-file");
let offered: SavedList | undefined;
let readable: OwnList | undefined;

/** Hidden if there is nothing to choose. */
function fillMenu(name: string, choices: [string, string][], chosen = ""): void {
  const menu = form.elements.namedItem(name) as HTMLSelectElement;
  menu.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  if (choices.every(([value]) => value !== chosen))
    menu.add(new Option(chosen || "Automatic", chosen), 0);
  menu.value = chosen;
  (menu.parentElement as HTMLElement).hidden = choices.length === 0 && !chosen;
}

/** Each encoding, with how it reads the first word that is not ASCII. */
function encodingChoices(bytes: ArrayBuffer): [string, string][] {
  const all = new Uint8Array(bytes);
  const at = all.findIndex((byte) => byte > 127);
  const around = all.subarray(Math.max(0, at - 20), at + 20);
  return Object.entries(encodings).map(([encoding, name]) => {
    const words = new TextDecoder(encoding).decode(around).split(/[\0- ,;"/]+/);
    return [encoding, `${name}: ${words.find((word) => /[^ -~]/.test(word)) ?? ""}`];
  });
}

// Takes the first choice of each menu that the file needs, for the user to judge by the preview.
async function tryWithFirstChoices({
  bytes,
  options,
}: SavedList): Promise<Trial & { asked: boolean }> {
  for (let asked = false; ; asked = true) {
    const trial = await ask("tryFile", bytes, options);
    const first = { encoding: "windows-1252", column: trial.columns[0]?.[0], inputFormat: "words" };
    const name = trial.needs as keyof typeof first;
    if (!first[name] || options[name]) return { ...trial, asked };
    options[name] = first[name];
  }
}

function advice({ summary, error }: Trial): string {
  if (!summary) return inPlainWords(error ?? "");
  if (!summary.useless) return "";
  const replaced = ownList() ? ` Using it would replace “${ownList()?.options.name}”.` : "";
  return `This does not look like a word list: no word in it is one letter from another.${replaced}`;
}

function show({ bytes, options }: SavedList, trial: Trial): void {
  const { summary, columns } = trial;
  byId("list-title").textContent = options.name ?? "";
  fillMenu("encoding", options.encoding ? encodingChoices(bytes) : [], options.encoding);
  if (summary || columns.length > 0 || !options.column)
    fillMenu("column", columns, String(options.column ?? ""));
  const layouts: [string, string][] = [
    ["", "Automatic"],
    ["lines", "One word or phrase a line"],
    ["words", "Several words a line"],
    ["definitions", "A word, then its meaning"],
  ];
  fillMenu("inputFormat", layouts, options.inputFormat);
  field(form, "letters").value = options.letters ?? "";
  field(form, "onlyLowercase").checked = Boolean(options.onlyLowercase);
  byId("list-error").textContent = advice(trial);
  byId("list-count").textContent = summary ? `${counted(summary.size, "word")}, such as:` : "";
  byId("list-preview").replaceChildren(
    ...(summary?.sample ?? []).map((word) => html("li", { dir: "auto" }, word)),
  );
  setAvailable("list-use", Boolean(summary));
  if (!dialog.open) dialog.showModal();
}

async function consider(list: SavedList, alwaysAsk: boolean): Promise<void> {
  const trial = await tryWithFirstChoices(list);
  offered = list;
  readable = trial.summary && { ...list, summary: trial.summary };
  if (!readable || readable.summary.useless || trial.asked || alwaysAsk) return show(list, trial);
  dialog.close();
  await changeList(readable);
}

const bytesOf = (file: File): Promise<ArrayBuffer> =>
  file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” could not be opened; is it a folder?`);
  });

// A Hunspell dictionary is two files. Its .aff file may also come after the other.
function offer(files: File[]): void {
  const aff = files.find(({ name }) => /\.aff$/i.test(name));
  const file = files.find((each) => each !== aff);
  enqueue("list-notes", async () => {
    const list = file
      ? { bytes: await bytesOf(file), options: { ...awaitedSettings(), name: file.name } }
      : dialog.open
        ? offered
        : ownList();
    if (aff && !file && !/\.dic(\.gz)?$/i.test(list?.options.name ?? ""))
      throw new Error(`choose “${aff.name}” together with its .dic file`);
    if (!list || files.length === 0) return;
    const options = { ...list.options, ...(aff && { affixes: await bytesOf(aff) }) };
    await consider({ bytes: list.bytes, options }, false);
  });
}

form.addEventListener("change", () => {
  const chosen = (name: string): string | undefined => field(form, name).value || undefined;
  const options: ListOptions = {
    name: offered?.options.name,
    affixes: offered?.options.affixes,
    column: chosen("column"),
    encoding: chosen("encoding"),
    inputFormat: chosen("inputFormat"),
    letters: chosen("letters"),
    onlyLowercase: field(form, "onlyLowercase").checked,
  };
  enqueue("list-error", () => offered && consider({ bytes: offered.bytes, options }, true));
});
onSubmit(form, () =>
  enqueue("list-error", async () => {
    if (!readable || !dialog.open) return;
    dialog.close();
    await changeList(readable);
  }),
);
byId("list-cancel").addEventListener("click", () => enqueue("list-error", () => dialog.close()));
byId("list-settings").addEventListener("click", () => {
  const list = ownList();
  if (list)
    enqueue("list-notes", () =>
      consider({ bytes: list.bytes, options: { ...list.options } }, true),
    );
});
byId("list-reset").addEventListener("click", () => {
  byId("list-choose").focus();
  enqueue("list-notes", changeList);
});
for (const id of ["list-choose", "needed-choose"])
  byId(id).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  offer([...(picker.files ?? [])]);
  picker.value = "";
});

for (const name of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") offer([...event.dataTransfer.files]);
  });
}
