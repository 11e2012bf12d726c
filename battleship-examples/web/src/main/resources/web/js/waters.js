/** @import {Note} from "./board.js" */
/** @import {Cell, Fleet, Move, ShipClass, Side, State} from "./types.js" */
import { Board } from "./board.js";
import { includes } from "./cells.js";
import { html, part } from "./dom.js";
import { initialsOf, isUnnamed, named, say } from "./language.js";
import { cellsShot, isOnOwnWaters, latestTurns } from "./moves.js";
import { hasOwnLook, isCreature, pictureOfMine, pictureOfShip } from "./ship-art.js";
import { describeClue, playerName } from "./words.js";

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
    const label =
      state.spectator || state.names ? playerName(isOwn, state) : say(isOwn ? "battle.own" : "battle.enemy");
    part(section, "h2").textContent = label;
    this.board = new Board(part(section, ".board-frame"), label, state);
  }

  /**
   * @param {State} state
   * @param {Fleet} [fleet] to draw instead of what the state knows, for a replay
   */
  show(state, fleet) {
    const side = this.#isOwn ? state.own : state.enemy;
    const turn = latestTurns(state.log)
      .flat()
      .filter((move) => this.#isTargetOf(move));
    this.board.showMarks(side.ownerMarks ?? side.marks);
    const drawn = side.ownerFleet ?? fleet ?? side.fleet;
    this.board.showFleet(drawn);
    this.board.highlight("defended", side.defended);
    this.board.highlight(
      "latest",
      turn.flatMap((move) => (cellsShot(move).length > 0 || move.scanned !== undefined ? cellsShot(move) : move.cells)),
    );
    this.board.showTargets(
      !this.#isOwn && state.yourTurn && !state.spectator && !state.demand ? state.targets : undefined,
    );
    const scans = side.clues.filter((move) => move.scanned !== undefined);
    this.board.highlight(
      "scanned",
      scans.flatMap((move) => move.area),
    );
    this.board.highlight(
      "revealed",
      scans.flatMap((move) => move.revealed),
    );
    // The owner sees what each shot of a volley found, and needs no number for it.
    const clues = this.#isOwn && !state.spectator ? side.clues.filter((move) => !move.totals) : side.clues;
    const pictured = drawn.ships.filter(({ name }) => hasOwnLook(name)).flatMap(({ cells }) => cells);
    this.board.showNotes(
      "clue",
      clues.flatMap((move) => notesOf(move, state, pictured)),
    );

    part(this.#section, ".tally").textContent = tallyOf(
      side,
      this.#isOwn ? state.enemy : state.own,
      state,
      playerName(this.#isOwn, state),
    );
    // An added rule may score in its own way.
    part(this.#section, ".roster").replaceChildren(...rosterOf(side, side.score !== undefined && !state.targets));
  }

  /** @param {Move} move flashes if it came down here */
  flash(move) {
    if (this.#isTargetOf(move)) {
      for (const cell of cellsShot(move)) {
        this.board.flash(cell, move.shots.find((shot) => shot.cell === cell)?.outcome ?? "fired");
      }
      if (move.cells[0]) {
        this.board.reveal(move.cells[0]);
      }
    }
  }

  /** @param {Move} move */
  #isTargetOf(move) {
    return isOnOwnWaters(move) === this.#isOwn;
  }
}

/**
 * What a paper player would write in the cells: a volley's number, a scan's count, a ship's first letters.
 * @param {Move} move
 * @param {State} state
 * @param {Cell[]} pictured where a ship's picture says which it is
 * @returns {Note[]}
 */
function notesOf(move, state, pictured) {
  if (move.totals) {
    const words = say("clue.move", { number: move.number });
    return move.totals.cells.map((cell) => ({ cell, figure: String(move.number), words }));
  }
  if (move.scanned !== undefined) {
    const figure = move.abilityKind === "DETECT" && move.scanned > 0 ? "+" : String(move.scanned);
    return move.cells.map((cell) => ({ cell, figure, words: describeClue(move, state) }));
  }
  return move.shots.flatMap(({ cell, ship, nearDecks }) => {
    if (nearDecks) {
      return { cell, figure: String(nearDecks), words: say("answer.counted", { count: nearDecks }) };
    }
    return ship && !includes(pictured, cell) ? { cell, figure: initialsOf(ship), words: named(ship) } : [];
  });
}

/**
 * What has become of a side, and what the shooter has left for it.
 * @param {Side} side
 * @param {Side} shooter
 * @param {State} state
 * @param {string} owner
 */
function tallyOf({ classes, shipsUnknown, sunk, turnsOwed, tallies }, { score, shotsLeft }, { phase }, owner) {
  return [
    say(
      shipsUnknown
        ? "tally.sunk-unknown"
        : classes.every(({ name }) => isCreature(name))
          ? "tally.slain"
          : "tally.sunk",
      {
        sunk,
        ships: classes.reduce((sum, { count }) => sum + count, 0),
      },
    ),
    score !== undefined && say("tally.score", { count: score }),
    shotsLeft !== undefined && say("tally.shots", { count: shotsLeft }),
    turnsOwed > 0 && phase === "PLAYING" && say("tally.owed", { count: turnsOwed }),
    tallies.length > 0 && `${owner}: ${tallies.join(", ")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Side} side
 * @param {boolean} withPoints
 */
function rosterOf({ classes, shipsUnknown, mines, minesLeft, minesUnknown }, withPoints) {
  const entries = classes.map((ships) => rosterEntry(ships, withPoints, shipsUnknown));
  if (mines > 0) {
    const left = say(minesUnknown ? "roster.mines-unknown" : "roster.mines", { left: minesLeft, all: mines });
    entries.push(html("li", { class: "mines" }, pictureOfMine(), left));
  }
  return entries;
}

/**
 * @param {ShipClass} ships
 * @param {boolean} withPoints
 * @param {boolean} [isUnknown] how many there were
 */
function rosterEntry({ name, count, afloat, surelyAfloat, points, poses: [pose] }, withPoints, isUnknown) {
  const left = surelyAfloat === afloat ? afloat : `${surelyAfloat}–${afloat}`;
  return html(
    "li",
    { class: afloat === 0 ? "gone" : "" },
    pictureOfShip({ ...pose, name }, afloat === 0 ? "wreck" : ""),
    html("span", { class: isUnnamed(name) ? "unseen" : "" }, named(name)),
    withPoints ? `(${say("tally.score", { count: points })})` : "",
    html("b", { "aria-hidden": "true" }, isUnknown ? String(left) : `${left}/${count}`),
    html(
      "span",
      { class: "unseen" },
      `, ${say(isUnknown ? "roster.afloat-unknown" : "roster.afloat", { afloat: left, all: count })}`,
    ),
  );
}
