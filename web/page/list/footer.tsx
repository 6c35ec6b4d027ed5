import type { VNode } from "preact";
import { FileButton, Notice } from "../controls.js";
import { isFileName } from "../game-file.js";
import { openFiles } from "../open-files.js";
import { site } from "../site.js";
import { inTurn } from "../tasks.js";
import { counted, inPlainWords } from "../words.js";
import { changeList, listTrouble, ownList, previousList, reopen } from "./choice.js";
import { changeSettings } from "./offer.js";

export function ListFooter(): VNode {
  const [own, previous] = [ownList.value, previousList.value];
  const gameList = isFileName(site.words) ? site.words : "";
  return (
    <>
      <div class="row">
        <p id="list-name" role="status">
          Word list: <bdi>{own?.options.name ?? (gameList || "built-in English")}</bdi>
          {own && `, ${counted(own.summary.size, "word")}`}
        </p>
        <FileButton id="list-file" take={openFiles}>
          Use your own list
        </FileButton>
        {own && <button onClick={() => changeSettings({})}>List settings</button>}
        {own && (
          <button onClick={() => inTurn(listTrouble, () => changeList())}>
            Back to {gameList || "English"}
          </button>
        )}
        {previous && (
          <button onClick={() => inTurn(listTrouble, () => reopen(previous).then(changeList))}>
            Back to <bdi>{previous.options.name}</bdi>
          </button>
        )}
      </div>
      <Notice id="list-trouble" text={listTrouble.value} />
      <ul id="list-notes">
        {own?.summary.notes.map((note) => (
          <li>{inPlainWords(note)}</li>
        ))}
      </ul>
    </>
  );
}
