/** @import {Cell, Puzzle, PuzzleMarks} from "./types.js" */
import { includes, isSame } from "./cells.js";
import { keep, kept } from "./storage.js";

/** @typedef {"deck" | "water" | "open"} Guess */
/** @typedef {[cell: Cell, guess: Guess][]} Step */
/** @typedef {{marks: string, verdict: import("./types.js").PuzzleVerdict}} Hint the latest, and the marks that it was for */
/** @typedef {{puzzle: Puzzle, steps: Step[], hints: number, hint?: Hint}} Progress all that is kept of a puzzle */

/** What the player has marked, as the steps that led there, so that undo survives a reload too. */
export class PuzzleSheet {
  #name;

  /**
   * @param {string} name under which the progress is kept
   * @param {Progress} progress
   */
  constructor(name, progress) {
    this.#name = name;
    this.progress = progress;
    this.puzzle = progress.puzzle;
    /** @type {Cell[]} */
    this.cells = this.puzzle.rows.flatMap((_, row) =>
      this.puzzle.columns.map((_, column) => /** @type {Cell} */ ([column, row])),
    );
  }

  /** Takes up what another tab has kept. */
  catchUp() {
    this.progress = kept(this.#name, this.progress);
  }

  /**
   * Every change begins from what is kept, so that no tab undoes another's.
   * @template T
   * @param {() => T} change
   */
  #changing(change) {
    this.catchUp();
    const result = change();
    keep(this.#name, this.progress);
    return result;
  }

  /** The hint that was given for the marks as they are, if one was. */
  get hint() {
    return this.progress.hint?.marks === JSON.stringify(this.marks) ? this.progress.hint.verdict : undefined;
  }

  /** @param {Hint} hint is counted once, however often it is asked for */
  takeHint(hint) {
    this.#changing(() => {
      if (hint.marks === JSON.stringify(this.marks) && !this.hint) {
        this.progress.hint = hint;
        this.progress.hints++;
      }
    });
  }

  /**
   * @param {Cell} cell
   * @returns {Guess}
   */
  at(cell) {
    const given = this.puzzle.givens.find((each) => isSame(each.cell, cell));
    if (given) {
      return given.part === "WATER" ? "water" : "deck";
    }
    return this.progress.steps.flat().findLast(([marked]) => isSame(marked, cell))?.[1] ?? "open";
  }

  /** @returns {PuzzleMarks} */
  get marks() {
    /** @type {(guess: Guess) => Cell[]} */
    const cellsWith = (guess) => this.cells.filter((cell) => this.at(cell) === guess);
    return { decks: cellsWith("deck"), water: cellsWith("water") };
  }

  /**
   * @param {Step} step
   * @param {boolean} joined whether it goes on from the last one, and is undone with it
   * @returns whether anything changed
   */
  mark(step, joined = false) {
    const givens = this.puzzle.givens.map(({ cell }) => cell);
    return this.#changing(() => {
      const changes = step.filter(([cell, guess]) => !includes(givens, cell) && this.at(cell) !== guess);
      if (changes.length > 0) {
        this.progress.steps.push([...((joined && this.progress.steps.pop()) || []), ...changes]);
      }
      return changes.length > 0;
    });
  }

  undo() {
    this.#changing(() => this.progress.steps.pop());
  }
}
