import type { Match } from "./engine.js";
import { unwrap, WordLadderError } from "./errors.js";
import type { GameState, GameStatus, Puzzle, Turn } from "./types.js";
import { portable, wellFormed } from "./values.js";

/** One puzzle in play, as `Dictionary.game` gives it. */
export class Game {
  #undisposed?: Match;

  /** @internal */
  constructor(match: Match) {
    this.#undisposed = match;
  }

  #ask<Result>(name: string, values: object = {}): Result {
    if (!this.#undisposed) throw new WordLadderError("this game has been disposed of");
    return unwrap(this.#undisposed.ask(name, portable(values))) as Result;
  }

  /** Adds a word to the ladder. One that is refused says why, and costs nothing. */
  play(word: string): Turn {
    return this.#ask("play", { word: wellFormed(word) });
  }

  /** Takes back the last word. False at the start, and once the game is solved. */
  undo(): boolean {
    return this.#ask("undo");
  }

  /** A plainer hint than the last at this word. Each is paid for once. */
  hint(): string {
    return this.#ask("hint");
  }

  /** All that there is to show of it, as it stands now. */
  status(): GameStatus {
    return this.#ask("status");
  }

  /** Plain data, fit for JSON, from which `Dictionary.game` goes on. */
  state(): GameState {
    const state = this.#ask<Omit<GameState, "puzzle"> & { puzzle: string }>("state");
    return { ...state, puzzle: JSON.parse(state.puzzle) as Puzzle };
  }

  toJSON(): GameState {
    return this.state();
  }

  get puzzle(): Puzzle {
    return this.state().puzzle;
  }

  get ladder(): string[] {
    return this.status().ladder;
  }

  get solved(): boolean {
    return this.status().solved;
  }

  /** Frees its memory now, rather than when it is collected. It cannot be used afterwards. */
  dispose(): void {
    this.#undisposed?.delete();
    this.#undisposed = undefined;
  }
}
