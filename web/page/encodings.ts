import type { Choices } from "./controls.js";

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

/** Each encoding, with how it reads the first word that is not ASCII. */
export function encodingChoices(bytes: ArrayBuffer): Choices {
  const all = new Uint8Array(bytes);
  const at = all.findIndex((byte) => byte > 127);
  const around = all.subarray(Math.max(0, at - 20), at + 20);
  return Object.entries(encodings).map(([encoding, name]) => {
    const words = new TextDecoder(encoding).decode(around).split(/[\0- ,;"/]+/);
    return [encoding, `${name}: ${words.find((word) => /[^ -~]/.test(word)) ?? ""}`];
  });
}
