// Sums over moves and their answers, whether those came shot by shot or as totals.

/** @import {Cell, Move, Outcome} from "./types.js" */

/** @type {(move: Move) => Cell[]} */
export const cellsShot = (move) => move.totals?.cells ?? move.shots.map((shot) => shot.cell);

/** @type {(move: Move) => boolean} whether it touched the viewer's own waters */
export const isOnOwnWaters = (move) => move.yours === ((move.target ?? "ENEMY") !== "ENEMY");

/** @type {(move: Move) => boolean} whether a count of hits and misses says all of it */
export const isPlainFire = (move) =>
  !move.target &&
  !move.told &&
  move.shots.every((shot) => !shot.told && shot.outcome !== "UNTOLD") &&
  cellsShot(move).length > 0;

/** @param {Move[]} moves */
export function countAnswers(moves) {
  const shots = moves.flatMap((move) => move.shots);
  const totals = moves.flatMap((move) => move.totals ?? []);
  /** @type {(...outcomes: Outcome[]) => typeof shots} */
  const answered = (...outcomes) => shots.filter((shot) => outcomes.includes(shot.outcome));
  /** @type {(field: "hits" | "sunk" | "mines" | "nearMisses") => number} */
  const total = (field) => totals.reduce((sum, each) => sum + each[field], 0);
  return {
    fired: moves.flatMap(cellsShot).length,
    hits: answered("HIT", "SUNK").length + total("hits"),
    sunk: answered("SUNK").length + total("sunk"),
    mines: answered("MINE").length + total("mines"),
    near: shots.filter((shot) => shot.near).length + total("nearMisses"),
    turnsLost: moves.reduce((sum, move) => sum + move.turnsLost, 0),
    hitNames: [...answered("HIT").flatMap((shot) => shot.ship ?? []), ...totals.flatMap((each) => each.hitNames)],
    sunkNames: [...answered("SUNK").flatMap((shot) => shot.ship ?? []), ...totals.flatMap((each) => each.sunkNames)],
  };
}

/**
 * The moves that each player last made in a row, the newer turn first.
 * @param {Move[]} log
 */
export function latestTurns(log) {
  /** @type {[Move, ...Move[]][]} */
  const turns = [];
  for (const move of log) {
    if (turns[0]?.[0].yours === move.yours) {
      turns[0].push(move);
    } else {
      turns.unshift([move]);
    }
  }
  return turns.slice(0, 2);
}
