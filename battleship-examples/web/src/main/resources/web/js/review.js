/** @import {Seat} from "./api.js" */
/** @import {Board} from "./board.js" */
/** @import {Review, ReviewedMove, State} from "./types.js" */
import { namesOf } from "./cells.js";
import { dialogOf, html, onPress, part } from "./dom.js";
import { language, say } from "./language.js";
import { report } from "./messages.js";

const MOVES_LISTED = 8;
/** A move whose chance is within this of the best is not worth a remark. */
const NEARLY_BEST = 0.05;

const percent = new Intl.NumberFormat(language, { style: "percent" });
const tenths = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });

/** The review of a finished game: a dialog with the moves that cost most, and a comment on each move of the replay. */
export class Coach {
  #state;
  /** @type {Review | undefined} */
  #review;

  /**
   * @param {HTMLElement} opener
   * @param {Seat} seat
   * @param {State} state
   * @param {(move: number) => void} goTo
   */
  constructor(opener, seat, state, goTo) {
    this.#state = state;
    opener.hidden = state.spectator;
    const open = async () => {
      this.#review ??= await seat.review();
      this.#showDialog(this.#review, goTo);
    };
    onPress(opener, open, report);
  }

  /**
   * Marks the best move in place of a position's last one, and says how they compare.
   * @param {State} frame
   * @param {Board} board
   */
  commentOn(frame, board) {
    const move = this.#review?.moves.find(({ number }) => number === frame.moveCount);
    board.highlight("best", move && lossOf(move) > NEARLY_BEST ? move.best : []);
    return move && this.#describe(move);
  }

  /**
   * @param {Review} review
   * @param {(move: number) => void} goTo
   */
  #showDialog({ skill, luck, moves }, goTo) {
    const dialog = dialogOf("review");
    const worst = moves
      .filter((move) => lossOf(move) > NEARLY_BEST || move.verdict !== "FINE")
      .sort(
        (one, other) =>
          Number(one.verdict === "FINE") - Number(other.verdict === "FINE") || lossOf(other) - lossOf(one),
      )
      .slice(0, MOVES_LISTED)
      .sort((one, other) => one.number - other.number);
    part(dialog, ".figures").hidden = skill === undefined;
    part(dialog, ".skill b").textContent = percent.format(skill ?? 0);
    part(dialog, ".luck b").textContent = (luck >= 0.05 ? "+" : "") + tenths.format(luck);
    part(dialog, "h3").textContent = say(
      moves.length === 0 ? "review.no-moves" : worst.length > 0 ? "review.worst" : "review.faultless",
    );
    part(dialog, "ul").replaceChildren(
      ...worst.map((move) => {
        const entry = html(
          "button",
          { type: "button" },
          html("b", {}, say("clue.move", { number: move.number })),
          this.#describe(move),
        );
        entry.addEventListener("click", () => {
          dialog.close();
          goTo(move.number);
        });
        return html("li", {}, entry);
      }),
    );
    dialog.showModal();
  }

  /** @param {ReviewedMove} move */
  #describe(move) {
    const { format } = move.single ? percent : tenths;
    const values = {
      chance: format(move.chance),
      best: namesOf(move.best, this.#state),
      bestChance: format(move.bestChance),
    };
    return [
      move.verdict !== "FINE" && say(`review.${move.verdict.toLowerCase()}`),
      say(move.single ? "review.chance" : "review.expected", values),
      say(lossOf(move) > NEARLY_BEST ? "review.better" : "review.good", values),
    ]
      .filter(Boolean)
      .join(" ");
  }
}

/** @type {(move: ReviewedMove) => number} */
const lossOf = ({ chance, bestChance }) => bestChance - chance;
