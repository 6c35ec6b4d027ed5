import type { VNode } from "preact";
import { addressOf, go, linkTo } from "../address.js";
import { Notice, Share } from "../controls.js";
import { isFileName } from "../game-file.js";
import { place } from "../place.js";
import { isOurGame, site } from "../site.js";
import { isUnsaved } from "../storage.js";
import { styleOf } from "../styles.js";
import { capitalised } from "../words.js";
import { Archive, Practice, Record } from "./aside.js";
import { Playing, Result } from "./board.js";
import { after, today } from "./calendar.js";
import { addressOn, unfinishedOn } from "./record.js";
import { board, hasPuzzleOn, openedOn, type Board } from "./table.js";

const styleNames = { plain: "Classic", clued: "Clued", scramble: "Scrambled" };

/** Only where nobody has chosen the style for the player. */
function Styles({ table: { link }, game: { puzzle } }: Board): VNode | null {
  const { query, order, day } = link;
  const isSet = query.key || query.seed || (!query.style && styleOf(puzzle) !== "plain");
  if (isSet || order.isOwn || isFileName(site.words) || !/^[a-z]{3,5}$/.test(puzzle.from))
    return null;
  return (
    <div id="play-styles" class="switch" role="group" aria-label="Style">
      {Object.entries(styleNames).map(([style, name]) => {
        const other = new URLSearchParams({ ...query, style });
        if (style === "plain") other.delete("style");
        if (day === today.value && !place.value.query.has("day")) other.delete("day");
        return (
          <a href={addressOf("play", other)} aria-current={style === styleOf(puzzle)}>
            {name}
          </a>
        );
      })}
    </div>
  );
}

function Offer({ day }: { day?: string }): VNode {
  const yesterday = after(today.value, -1);
  return (
    <p id="play-offer" class="row" role="status">
      {openedOn.value !== today.value && day !== today.value && "A new ladder is ready. "}
      {day !== today.value && hasPuzzleOn(today.value) && (
        <button onClick={() => (go("play"), scrollTo(0, 0))}>Play today’s ladder</button>
      )}
      {day === today.value && unfinishedOn(yesterday) && (
        <a class="button" href={addressOn(yesterday)}>
          Finish yesterday’s ladder
        </a>
      )}
    </p>
  );
}

function Game(shown: Board): VNode {
  const {
    table: { link },
    game: { puzzle },
    picture,
  } = shown;
  const isOfferFirst = picture.solved || openedOn.value !== today.value;
  const warning =
    "This game cannot be saved here, so a reload will lose it. Save your record as a file.";
  return (
    <>
      <p id="play-goal" class="lead">
        Turn <bdi>{puzzle.from}</bdi> into <bdi>{puzzle.to}</bdi>. {picture.instructions}
      </p>
      <Notice id="play-unsaved" text={isUnsaved(link.key) ? warning : ""} />
      {isOfferFirst && <Offer day={link.day} />}
      {picture.solved ? (
        <Result key={link.key} {...shown} title={isOurGame ? "Word ladder" : site.title} />
      ) : (
        <Playing {...shown} />
      )}
      <Styles {...shown} />
      {!isOfferFirst && <Offer day={link.day} />}
      {!picture.solved && (
        <div class="row centred">
          <Share key={link.key} class="quiet" text={linkTo("play", link.query)}>
            Share this puzzle
          </Share>
        </div>
      )}
    </>
  );
}

export function Play(): VNode {
  const { value: shown, error } = board.value;
  const theme = shown?.game.puzzle.theme;
  return (
    <section id="play">
      <div class="game">
        <div class="heading">
          <h2 id="play-title" tabIndex={-1}>
            {shown?.table.link.title ?? (error ? "No puzzle to show" : "Today’s ladder")}
          </h2>
          <p id="play-theme">{theme && capitalised(theme)}</p>
        </div>
        <Notice id="play-trouble" text={error} />
        {shown && <Game {...shown} />}
        {error && <Offer />}
      </div>
      <div class="aside cards">
        <Record />
        <Archive day={shown?.table.link.day ?? today.value} />
        <Practice />
      </div>
    </section>
  );
}
