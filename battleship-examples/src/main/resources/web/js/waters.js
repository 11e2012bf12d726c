/** @import {Fleet, Move, Side, State} from "./types.js" */
import { Board } from "./board.js";
import { html, part } from "./dom.js";
import { drawMine, drawShip, pictureOf } from "./ship-art.js";
import { counted, describeMove } from "./words.js";

/** One side of the battle screen: its board, its tally and its roster of ships. */
export class Waters {
  #section;
  #isOwn;

  /**
   * @param {HTMLElement} section
   * @param {State} state
   * @param {boolean} isOwn
   */
  constructor(section, state, isOwn) {
    this.#section = section;
    this.#isOwn = isOwn;
    const label = part(section, "h2").textContent ?? "";
    this.board = new Board(part(section, ".board-frame"), label, state.columns, state.own.marks.length);
  }

  /**
   * @param {State} state
   * @param {Fleet} [fleet] to draw instead of what the state knows, for a replay
   */
  show(state, fleet) {
    const side = this.#isOwn ? state.own : state.enemy;
    const incoming = state.log.filter((move) => this.#isTargetOf(move));
    this.board.showMarks(side.marks);
    this.board.showFleet(fleet ?? side.fleet);
    this.board.highlight("latest", incoming.at(-1)?.shots.map((shot) => shot.cell) ?? []);
    const scan = incoming.findLast((move) => move.scanned !== undefined);
    this.board.highlight("scanned", scan?.area ?? []);

    const ships = side.classes.reduce((sum, { count }) => sum + count, 0);
    const owed = side.turnsOwed > 0 && state.phase === "PLAYING" ? ` · misses ${counted(side.turnsOwed, "turn")}` : "";
    part(this.#section, ".tally").textContent = `${side.sunk} of ${ships} sunk${owed}`;
    part(this.#section, ".roster").replaceChildren(...rosterOf(side));
    part(this.#section, ".scan-note").textContent = scan ? `Move ${scan.number}: ${describeMove(scan, state)}` : "";
  }

  /** @param {Move} move flashes if it came down here */
  flash(move) {
    if (this.#isTargetOf(move)) {
      for (const { cell, outcome } of move.shots) {
        this.board.flash(cell, outcome);
      }
      if (move.cells[0]) {
        this.board.reveal(move.cells[0]);
      }
    }
  }

  /** @param {Move} move */
  #isTargetOf(move) {
    return move.yours !== this.#isOwn;
  }
}

/** @param {Side} side */
function rosterOf({ classes, mines }) {
  /** @type {(text: string) => HTMLElement} */
  const spoken = (text) => html("span", { class: "unseen" }, text);
  const entries = classes.map(({ name, count, afloat, poses: [pose] }) => {
    const picture = pictureOf(drawShip(pose, afloat === 0 ? "wreck" : ""), pose.cells);
    // The picture says all that a name such as "3-decker" does.
    const caption = name === `${pose.cells.length}-decker` ? spoken(name) : html("span", {}, name);
    const tally = html("b", { "aria-hidden": "true" }, `${afloat}/${count}`);
    return html(
      "li",
      { class: afloat === 0 ? "gone" : "" },
      picture,
      caption,
      tally,
      spoken(`, ${afloat} of ${count} afloat`),
    );
  });
  if (mines > 0) {
    entries.push(html("li", {}, pictureOf(drawMine([0, 0]), [[0, 0]]), counted(mines, "mine")));
  }
  return entries;
}
