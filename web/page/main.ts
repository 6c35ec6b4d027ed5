import { readAddress } from "./address.js";
import { byId } from "./dom.js";
import { showLearn } from "./learn.js";
import { restoreList } from "./list.js";
import { showPlay } from "./play.js";
import { offerMoves, showSolve } from "./solve.js";
import { enqueue } from "./tasks.js";

const views = new Map([
  ["solve", showSolve],
  ["play", showPlay],
  ["learn", showLearn],
]);

function show(): void {
  const { view: asked, query } = readAddress();
  const view = views.has(asked) ? asked : "solve";
  for (const name of views.keys()) {
    byId(name).hidden = name !== view;
    byId(`to-${name}`).ariaCurrent = name === view ? "page" : null;
  }
  // Its tab now leads back to where the user left off.
  if (view === asked) byId(`to-${view}`).setAttribute("href", location.hash);
  document.title = `${byId(`to-${view}`).textContent} · wordladder`;
  enqueue(`${view}-status`, async () => views.get(view)?.(query));
}

// A phone must not correct or capitalise the words.
for (const input of document.querySelectorAll("input.word")) {
  for (const name of ["autocapitalize", "autocomplete", "autocorrect"])
    input.setAttribute(name, "off");
  input.setAttribute("spellcheck", "false");
  input.setAttribute("dir", "auto");
}

addEventListener("hashchange", show);
enqueue("trouble", offerMoves);
enqueue("trouble", restoreList);
show();
