/** @import {Seat} from "./api.js" */
/** @import {Board} from "./board.js" */
/** @import {Cell} from "./types.js" */
import { isSame } from "./cells.js";
import { button, isPressed, onKey, setPressed } from "./dom.js";
import { say } from "./language.js";
import { announce } from "./messages.js";

/** What a cell goes through at each press, before it is clean again. */
const GUESSES = ["ship", "water", "maybe"];

/** The player's own marks on the enemy's board. They stay in this browser and mean nothing to the game. */
export class Pencil {
  #seat;
  #board;
  #switch;

  /**
   * @param {HTMLElement} screen
   * @param {Seat} seat
   * @param {Board} board
   */
  constructor(screen, seat, board) {
    this.#seat = seat;
    this.#board = board;
    seat.whenKept("pencil", () => this.#redraw());
    this.#switch = button(screen, ".pencil-switch");
    this.#switch.addEventListener("click", () => this.hold(!this.isHeld));
    onKey(screen, "P", () => this.mark(board.cursor));
    board.element.addEventListener("contextmenu", (event) => {
      const cell = board.cellOf(event.target);
      if (cell) {
        event.preventDefault();
        this.mark(cell);
      }
    });
    this.#redraw();
  }

  /** @returns {{cell: Cell, guess: string}[]} read each time, since another tab may have changed them */
  get #marks() {
    return this.#seat.kept("pencil", []);
  }

  get isHeld() {
    return isPressed(this.#switch);
  }

  /** @param {boolean} held */
  hold(held) {
    setPressed(this.#switch, held);
    this.#board.element.classList.toggle("pencilling", held);
  }

  /** @param {Cell} cell */
  mark(cell) {
    const marks = this.#marks;
    const before = marks.find((mark) => isSame(mark.cell, cell));
    const guess = GUESSES[GUESSES.indexOf(before?.guess ?? "") + 1];
    this.#seat.keep("pencil", [...marks.filter((mark) => mark !== before), ...(guess ? [{ cell, guess }] : [])]);
    announce(say(`pencil.${guess ?? "erased"}`));
    this.#redraw();
  }

  #redraw() {
    const notes = this.#marks.map(({ cell, guess }) => ({ cell, figure: guess, words: say(`pencil.${guess}`) }));
    this.#board.showNotes("pencil", notes);
  }
}
