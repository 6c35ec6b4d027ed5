// Choosing the word list.
import { showAgain } from "./address.js";
import { ask } from "./ask.js";
import { byId, field, html, onSubmit } from "./dom.js";
import { loadList, saveList, type SavedList } from "./saved-list.js";
import { enqueue } from "./tasks.js";
import { counted, messageOf } from "./words.js";

const picker = byId<HTMLInputElement>("list-file");
const retry = byId<HTMLFormElement>("list-retry");
let id = "english";
let lastFile: File | undefined;

/** Tells the games of this list from those of others. */
export const listId = (): string => id;

async function use(list?: SavedList): Promise<void> {
  const summary = await (list ? ask("useFile", list.bytes, list.options) : ask("useEnglish"));
  id = summary?.id ?? "english";
  const name = html("bdi", {}, list?.options.name ?? "built-in English");
  byId("list-name").replaceChildren(
    "Word list: ",
    name,
    summary ? `, ${counted(summary.size, "word")}` : "",
  );
  byId("list-notes").replaceChildren(...(summary?.notes ?? []).map((note) => html("li", {}, note)));
  byId("list-reset").hidden = !list;
  retry.hidden = true;
}

async function change(list?: SavedList): Promise<void> {
  await use(list);
  if (!(await saveList(list)) && list) {
    byId("list-notes").append(html("li", {}, "This browser will not keep the list past a reload."));
  }
  showAgain();
}

async function read(file: File): Promise<void> {
  lastFile = file;
  const given = (name: string): string | undefined => field(retry, name).value.trim() || undefined;
  const options = {
    column: given("column"),
    encoding: given("encoding"),
    inputFormat: given("inputFormat"),
  };
  try {
    const bytes = await file.arrayBuffer();
    await change({ bytes, options: { name: file.name, ...options } });
  } catch (error) {
    retry.hidden = false;
    byId("list-error").textContent = messageOf(error);
    retry.scrollIntoView({ block: "nearest" });
  }
}

function offer(file: File | undefined): void {
  if (!file) return;
  if (file !== lastFile) retry.reset();
  enqueue("trouble", () => read(file));
}

export async function restoreList(): Promise<void> {
  await use();
  const list = await loadList();
  if (list) await use(list);
}

byId("list-choose").addEventListener("click", () => picker.click());
byId("list-reset").addEventListener("click", () => {
  byId("list-choose").focus();
  enqueue("trouble", change);
});
picker.addEventListener("change", () => {
  offer(picker.files?.[0]);
  picker.value = "";
});
onSubmit(retry, () => offer(lastFile));

for (const name of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") offer(event.dataTransfer.files[0]);
  });
}
