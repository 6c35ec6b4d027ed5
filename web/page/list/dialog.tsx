// The preview of a word list, with menus for how to read it.
import type { VNode } from "preact";
import { Form, Menu, Tick, type Choices } from "../controls.js";
import { encodingChoices } from "../encodings.js";
import { capitalised, counted, inPlainWords } from "../words.js";
import { changeSettings, closeOffer, offer, type Offer } from "./offer.js";

const layouts: Choices = [
  ["", "Automatic"],
  ["lines", "One word or phrase a line"],
  ["words", "Several words a line"],
  ["definitions", "A word, then its meaning"],
];

const letterRules: Choices = [
  ["", "Every accent counts"],
  ["no-accents", "Accents do not count"],
  ..."catalan dutch french german greek hebrew italian polish portuguese russian spanish turkish"
    .split(" ")
    .map((name) => [name, `As in ${capitalised(name)} word games`] as const),
];

function warning({ replaces, summary, error = "" }: Offer): string {
  if (!summary) return inPlainWords(error);
  return [
    summary.useless
      ? "This does not look like a word list: no word in it is one letter from another."
      : "",
    replaces ? `Using it would replace “${replaces}”.` : "",
  ]
    .join(" ")
    .trim();
}

function openModally(dialog: HTMLDialogElement | null): void {
  queueMicrotask(() => dialog?.isConnected && !dialog.open && dialog.showModal());
}

export function ListDialog(): VNode | null {
  if (!offer.value) return null;
  const { bytes, options, summary, columns } = offer.value;
  const menu = (
    name: "encoding" | "column" | "inputFormat" | "letters",
    label: string,
    choices: Choices,
  ): VNode => (
    <Menu
      class="wide"
      label={label}
      choices={choices}
      value={String(options[name] ?? "")}
      set={(value) => changeSettings({ [name]: value || undefined })}
    />
  );
  return (
    <dialog
      class="card"
      aria-labelledby="list-title"
      ref={openModally}
      onClose={() => closeOffer(false)}
    >
      <Form class="stack" submit={() => closeOffer(true)}>
        <h3 id="list-title">{options.name}</h3>
        <p id="list-error" class="notice" role="alert">
          {warning(offer.value) || null}
        </p>
        <div class="row">
          {options.encoding && menu("encoding", "Encoding", encodingChoices(bytes))}
          {(columns.length > 0 || options.column) && menu("column", "Column", columns)}
          {menu("inputFormat", "Layout", layouts)}
          {menu("letters", "Letters", letterRules)}
        </div>
        <div class="chips">
          <Tick
            label="leave out names and other words with capitals"
            value={Boolean(options.onlyLowercase)}
            set={(onlyLowercase) => changeSettings({ onlyLowercase })}
          />
        </div>
        <p class="small" role="status">
          {summary && `${counted(summary.size, "word")}, such as:`}
        </p>
        <ul id="list-preview" class="found" aria-label="Preview">
          {summary?.sample.map((word) => (
            <li dir="auto">{word}</li>
          ))}
        </ul>
        <div class="row">
          <button type="button" autofocus onClick={() => closeOffer(false)}>
            Cancel
          </button>
          <button id="list-use" class="primary" aria-disabled={!summary}>
            Use this list
          </button>
        </div>
      </Form>
    </dialog>
  );
}
