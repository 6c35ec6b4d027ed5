// How a browser prints what the library lays out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, formatPack } from "../dist/index.js";
import { open } from "./browser.js";

const english = new Dictionary();
const themed = (count, options) => english.generate({ theme: "builtin:themes", count, ...options });

// For each page of puzzles, the share of its height that they span. Throws if anything runs over.
async function printed(t, sheet) {
  const page = await open(t);
  await page.setContent(sheet);
  await page.emulateMedia({ media: "print" });
  const pages = await page.locator(".page").evaluateAll((all) =>
    all.map((each) => {
      const parts = [...each.querySelectorAll("h1, h2, .puzzle, li")];
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const span = Math.max(...boxes.map((b) => b.bottom)) - Math.min(...boxes.map((b) => b.top));
      const room = parseFloat(getComputedStyle(each).minHeight);
      const overflows = each.offsetHeight > room + 1 || each.scrollWidth > each.clientWidth + 1;
      return { filled: span / room, overflows };
    }),
  );
  assert.deepEqual(
    pages.filter((each) => each.overflows),
    [],
  );
  const pdf = await page.pdf({ preferCSSPageSize: true });
  assert.equal(String(pdf).match(/\/Type \/Page\b/g).length, pages.length);
  return pages.map((each) => each.filled);
}

test("a book of 100 has no split ladder and no page that is mostly empty", async (t) => {
  const book = new Map([
    ["Easy", themed(34, { style: "clued", par: [3, 4], ramp: true })],
    ["Medium", themed(33, { style: "scramble", par: [5, 6], ramp: true })],
    ["Hard", themed(33, { style: "reveal", par: [7, 10], ramp: true })],
  ]);
  for (const perPage of [undefined, 2]) {
    const sheet = formatPack(book, "html", { paper: "6x9in", noName: true, perPage });
    const filled = await printed(t, sheet);
    assert.ok(Math.min(...filled) > 0.5, String(filled));
  }
});

test("long titles, clues and chains stay on their pages", async (t) => {
  const wordy = themed(9, { style: "clued" }).map((puzzle) => ({
    ...puzzle,
    clues: puzzle.clues.map((clue) => `${clue}, ${"and so on ".repeat(9)}`),
  }));
  const chains = english.generate({ chain: 12, count: 5, style: "changes" });
  const options = {
    title: "A long title ".repeat(6),
    instructions: "Due\nFriday.",
    wordBank: true,
  };
  for (const paper of ["", "a5", "11x8.5in"])
    await printed(
      t,
      formatPack([...wordy, ...chains, ...themed(9)], "html", { ...options, paper }),
    );
});
