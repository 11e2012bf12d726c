/** @import {Cell, Puzzle, PuzzleMarks} from "./types.js" */
import { includes, isSame } from "./cells.js";

/** @typedef {"deck" | "water" | "open"} Guess */
/** @typedef {[cell: Cell, guess: Guess][]} Step */
/** @typedef {{puzzle: Puzzle, steps: Step[], hints: number}} Progress all that is kept of a puzzle */

/** What the player has marked, as the steps that led there, so that undo survives a reload too. */
export class PuzzleSheet {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.puzzle = progress.puzzle;
    /** @type {Cell[]} */
    this.cells = this.puzzle.rows.flatMap((_, row) =>
      this.puzzle.columns.map((_, column) => /** @type {Cell} */ ([column, row])),
    );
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
    const changes = step.filter(([cell, guess]) => !includes(givens, cell) && this.at(cell) !== guess);
    if (changes.length > 0) {
      this.progress.steps.push([...((joined && this.progress.steps.pop()) || []), ...changes]);
    }
    return changes.length > 0;
  }

  undo() {
    this.progress.steps.pop();
  }
}
