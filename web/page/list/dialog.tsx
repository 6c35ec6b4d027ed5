// The preview of a word list, with menus for how to read it.
import type { VNode } from "preact";
import { Form, Menu, Tick, type Choices } from "../controls.js";
import { capitalised, counted, inPlainWords } from "../words.js";
import type { Trial } from "../worker/lists.js";
import { ownList, type SavedList } from "./choice.js";
import { changeSettings, closeOffer, offer } from "./offer.js";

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

/** Each encoding, with how it reads the first word that is not ASCII. */
function encodingChoices(bytes: ArrayBuffer): Choices {
  const all = new Uint8Array(bytes);
  const at = all.findIndex((byte) => byte > 127);
  const around = all.subarray(Math.max(0, at - 20), at + 20);
  return Object.entries(encodings).map(([encoding, name]) => {
    const words = new TextDecoder(encoding).decode(around).split(/[\0- ,;"/]+/);
    return [encoding, `${name}: ${words.find((word) => /[^ -~]/.test(word)) ?? ""}`];
  });
}

function warning({ bytes, summary, error = "" }: SavedList & Trial): string {
  if (!summary) return inPlainWords(error);
  const own = ownList.value;
  return [
    summary.useless
      ? "This does not look like a word list: no word in it is one letter from another."
      : "",
    own && own.bytes !== bytes ? `Using it would replace “${own.options.name}”.` : "",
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
