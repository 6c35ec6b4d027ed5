// The frame of the page, around the view that the address names.
import type { VNode } from "preact";
import { go } from "./address.js";
import { FileButton } from "./controls.js";
import { Learn } from "./learn.js";
import { awaitedSettings, gameFault, isReady } from "./list/choice.js";
import { ListDialog } from "./list/dialog.js";
import { ListFooter } from "./list/footer.js";
import { Make } from "./make/view.js";
import { openFiles, takesLists } from "./open-files.js";
import { lastAddresses, place } from "./place.js";
import { Play } from "./play/view.js";
import { site } from "./site.js";
import { Solve } from "./solve.js";
import { reloadReason } from "./tasks.js";
import { capitalised } from "./words.js";

const views = { play: Play, make: Make, solve: Solve, learn: Learn };

function ListNeeded(): VNode {
  const { view, query } = place.value;
  const rest = [...query].filter(([name]) => !["list", "file", "settings"].includes(name));
  return (
    <section id="needed">
      <h2 tabIndex={-1}>This link needs another word list.</h2>
      <p class="lead">
        It was made with the list <bdi id="needed-name">{query.get("file") || "of its own"}</bdi>,
        which is not the one in this browser. Ask the sender for that file.
      </p>
      <div class="row">
        <FileButton take={openFiles}>Add that list</FileButton>
        <button onClick={() => go(view, new URLSearchParams(rest))}>Go on without it</button>
      </div>
    </section>
  );
}

function GameFault(): VNode {
  return (
    <section>
      <h2>This game cannot start.</h2>
      <p id="game-fault" class="notice" role="alert">
        {gameFault.value}
      </p>
      <button onClick={() => location.reload()}>Try again</button>
    </section>
  );
}

export function App(): VNode {
  const { view } = place.value;
  const View = isReady.value && awaitedSettings.value ? ListNeeded : views[view];
  return (
    <>
      <header>
        <h1 class={site.tabs.length > 2 ? "crowded" : ""}>
          <img src="icon.svg" alt="" width="30" height="30" />
          <span dir="auto">{site.title}</span>
        </h1>
        {site.tabs.length > 1 && (
          <nav aria-label="Views">
            {site.tabs.map((tab) => (
              <a
                href={lastAddresses.value[tab] ?? `#${tab}`}
                aria-current={tab === view ? "page" : undefined}
              >
                {capitalised(tab)}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main>
        <div role="alert">
          {reloadReason.value && (
            <div class="notice row">
              <span id="reload-reason">{reloadReason.value}</span>
              <button onClick={() => location.reload()}>Reload</button>
            </div>
          )}
        </div>
        {gameFault.value ? <GameFault /> : <View />}
      </main>
      <footer>
        {takesLists && !gameFault.value && <ListFooter />}
        <div class="row small">
          <span>
            {takesLists &&
              "Or drop a list or a pack anywhere: text, CSV or JSON, in any language. "}
            Nothing leaves this device. The built-in clues and themes were written by a language
            model.
          </span>
          <a href="licenses.txt">Licences</a>
        </div>
      </footer>
      <ListDialog />
    </>
  );
}
