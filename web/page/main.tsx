import { ask } from "./ask.js"; // First, so that the engine loads while game.json does.
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.js";
import { openLists } from "./list/choice.js";
import { openFiles } from "./open-files.js";
import { place } from "./place.js";
import { board } from "./play/table.js";
import { site } from "./site.js";
import { guardTaps } from "./taps.js";
import { reloadReason } from "./tasks.js";
import { capitalised } from "./words.js";

function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let hadRelease = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadRelease) reloadReason.value = "A new version of this page is ready.";
    hadRelease = true;
  });
  serviceWorker.register("offline-worker.js").catch(() => undefined); // It then works online only.
}

for (const name of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") openFiles([...event.dataTransfer.files]);
  });
}
addEventListener("click", guardTaps, true);
effect(() => void (document.title = `${capitalised(place.value.view)} · ${site.title}`));

render(<App />, document.getElementById("app") as HTMLElement);
await openLists();

// The rest downloads only once it can no longer hold up today's puzzle.
let isFetchingRest = false;
effect(() => {
  const isWaiting = place.value.view === "play" && !board.value.value && !board.value.error;
  if (isWaiting || isFetchingRest) return;
  isFetchingRest = true;
  void ask("fetchRest").then(keepForOffline, keepForOffline);
});
