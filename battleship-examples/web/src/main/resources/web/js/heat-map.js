/** @import {Seat} from "./api.js" */
/** @import {Board} from "./board.js" */
/** @import {Odds} from "./types.js" */
import { latestOnly } from "./api.js";
import { button, isPressed, part, setPressed } from "./dom.js";
import { say } from "./language.js";
import { report } from "./messages.js";

/** The odds on the enemy's board, and their switch. */
export class HeatMap {
  #board;
  #switch;
  #note;
  #load;

  /**
   * @param {HTMLElement} screen
   * @param {Seat} seat
   * @param {Board} board
   * @param {boolean} offered
   */
  constructor(screen, seat, board, offered) {
    this.#board = board;
    this.#note = part(screen, ".heat-note");
    this.#switch = button(screen, ".heat");
    this.#load = latestOnly(
      async () => (isPressed(this.#switch) ? seat.odds() : undefined),
      (odds) => this.#show(odds),
      (problem) => {
        this.#set(false);
        report(problem);
      },
    );
    this.#switch.hidden = !offered;
    this.#switch.addEventListener("click", () => {
      this.#set(!isPressed(this.#switch));
      seat.keep("heat", isPressed(this.#switch));
    });
    this.#set(offered && seat.kept("heat", false));
  }

  refresh() {
    this.#board.showHeat(undefined);
    this.#load();
  }

  remove() {
    this.#set(false);
    this.#switch.hidden = true;
  }

  /** @param {boolean} on */
  #set(on) {
    setPressed(this.#switch, on);
    this.#show(undefined);
    this.#load();
  }

  /** @param {Odds | undefined} odds */
  #show(odds) {
    this.#board.showHeat(odds?.vitalChances ?? odds?.chances);
    const key = `heat.${odds?.exact ? "exact" : "estimated"}.${odds?.vitalChances ? "vital" : "ship"}`;
    this.#note.textContent = odds ? say(key) : "";
  }
}
