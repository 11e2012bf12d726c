/** @import {Move, Shot, State} from "./types.js" */
import { nameOf } from "./cells.js";

/** @type {(name: string) => string} */
export const titled = (name) => name.replaceAll("-", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/**
 * Short phrases on a line that breaks only between them.
 * @type {(phrases: string[]) => string}
 */
export const listed = (phrases) => phrases.map((phrase) => phrase.replaceAll(" ", "\u00a0")).join("\u00a0· ");

/** @type {(state: State) => string} */
export const opponentOf = (state) => (state.bot ? titled(state.bot) : "Your friend");

/** @type {(state: State) => string} */
export const gameTitle = (state) => `${titled(state.rules.name)} against ${state.bot ? titled(state.bot) : "a friend"}`;

/**
 * A move and its answers as a sentence.
 * @param {Move} move
 * @param {State} state
 */
export function describeMove(move, state) {
  const who = move.yours ? "You" : opponentOf(state);
  if (move.kind === "RESIGN") {
    return `${who} resigned.`;
  }
  const answers = move.shots.map((shot) => `${nameOf(shot.cell, state.columns)} ${answerOf(shot)}`).join(", ");
  if (move.kind === "FIRE") {
    return `${who} fired: ${answers}.`;
  }
  const aim = move.cells.map((cell) => nameOf(cell, state.columns)).join();
  const result = move.scanned === undefined ? answers : `${counted(move.scanned, "deck")} found`;
  return `${who} used ${move.ability} at ${aim}: ${result}.`;
}

/** @param {Shot} shot */
function answerOf(shot) {
  const answer = shot.wasted ? "wasted" : shot.outcome.toLowerCase();
  return shot.ship ? `${answer} (${shot.ship})` : answer;
}

/**
 * The heading of the battle screen.
 * @param {State} state
 */
export function headline(state) {
  if (state.phase === "FINISHED") {
    return state.youWon ? "Victory" : "Defeat";
  }
  return state.yourTurn ? "Your turn" : `${opponentOf(state)} is aiming…`;
}

/**
 * The line under the heading: each player's latest move or, before any, which game it is.
 * @param {State} state
 */
export function summary(state) {
  const latest = [true, false].map((yours) => state.log.findLast((move) => move.yours === yours));
  const sentences = state.log.filter((move) => latest.includes(move)).map((move) => describeMove(move, state));
  return sentences.join(" ") || gameTitle(state);
}
