// The sheet, with its options. Its preview is what the page prints, so printing needs no frame.
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Menu, TextField, Tick } from "../controls.js";
import { queryFor } from "../place.js";
import { derived } from "../tasks.js";
import { act } from "./actions.js";
import { field } from "./fields.js";
import { downloadAs, formatted } from "./packs.js";
import { editedPuzzles } from "./sets.js";

const papers = {
  "": "A4 or Letter",
  a4: "A4",
  letter: "Letter",
  "148x210mm": "A5",
  "6x9in": "Book, 6 × 9 inches",
};
const perPage = ["1", "2", "3", "4", "6", "8", "9", "12"].map((count) => [count, count] as const);

const isShown = computed(() => Boolean(queryFor("make")) && editedPuzzles.value.length > 0);
const sheet = derived(async () => (isShown.value ? formatted("html") : undefined));

const onScreen = `@media screen {
  .sheet { width: var(--_width); zoom: var(--zoom); }
  .page + .page { border-top: 2px dashed #999; padding-top: 2rem; }
}`;

/** In a shadow tree, where neither its styles nor the page's reach the other. */
function Preview({ html }: { html: string }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = host.current as HTMLDivElement;
    const { head, body } = new DOMParser().parseFromString(html, "text/html");
    const style = head.querySelector("style") as HTMLStyleElement;
    // The size of the paper counts only in the page's own styles.
    const ofPaper = document.head.appendChild(document.createElement("style"));
    ofPaper.textContent = style.textContent.match(/^\s*@page .*/gm)?.join("") ?? "";
    style.textContent =
      style.textContent.replace(":root", ":host").replaceAll("body {", ".sheet {") + onScreen;
    const pages = Object.assign(document.createElement("div"), {
      className: "sheet",
      dir: "auto",
      ariaHidden: "true",
    });
    pages.append(...body.childNodes);
    (place.shadowRoot ?? place.attachShadow({ mode: "open" })).replaceChildren(style, pages);
    const fit = new ResizeObserver(() => {
      const inPixels =
        (parseFloat(getComputedStyle(place).getPropertyValue("--_width")) * 96) / 25.4;
      place.style.setProperty("--zoom", String(Math.min(1, place.clientWidth / (inPixels + 40))));
    });
    fit.observe(document.documentElement);
    return () => (fit.disconnect(), ofPaper.remove());
  }, [html]);
  return (
    <div
      id="sheet"
      class="printed"
      ref={host}
      role="img"
      aria-label="A preview of the sheet"
      tabIndex={0}
    />
  );
}

function printSheet(): void {
  act(async () => {
    await formatted("html"); // It says what stands in the way, and lets the preview catch up.
    setTimeout(print);
  });
}

export function Sheet(): VNode {
  const { value: html, error } = sheet.value;
  return (
    <div id="make-output" class="card stack">
      <h3>The sheet</h3>
      <div class="row">
        <TextField
          class="wide"
          label="Instructions"
          input={{ placeholder: "They follow the rules" }}
          {...field("instructions")}
        />
        <TextField
          class="wide"
          label="Rules"
          input={{ placeholder: "In place of the English ones" }}
          {...field("rules")}
        />
        <Menu label="Paper" choices={Object.entries(papers)} {...field("paper")} />
        <Menu
          label="On each page"
          choices={[["", "As many as fit"], ...perPage]}
          {...field("perPage")}
        />
      </div>
      <div class="chips">
        <Tick label="word bank" {...field("wordBank")} />
        <Tick label="no line for a name" {...field("noName")} />
      </div>
      <div class="row">
        <button class="primary" onClick={printSheet}>
          Print
        </button>
        <button onClick={() => downloadAs("html")}>Download the sheet</button>
        <button onClick={() => downloadAs("csv")}>Download a spreadsheet</button>
        <button onClick={() => downloadAs("jsonl")}>Download the pack</button>
      </div>
      {html ? (
        <Preview html={html} />
      ) : (
        <p id="sheet-trouble" class="notice printed">
          {error}
        </p>
      )}
    </div>
  );
}
