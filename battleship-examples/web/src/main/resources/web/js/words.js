// A game in the player's language.

import { nameOf, namesOf } from "./cells.js";
import { canSay, named, say } from "./language.js";
import { countAnswers, isPlainFire } from "./moves.js";
/** @import {Move, Rules, Shot, Standing, State} from "./types.js" */
import { isCreature } from "./ship-art.js";

/** @type {(name: string) => string} */
export const variantTitle = (name) => (canSay(`variant.${name}`) ? say(`variant.${name}`) : named(name));

/**
 * A sentence of the server's, with ships and abilities called as they are on the page.
 * @param {string} sentence
 * @param {Rules} rules
 */
export function withNames(sentence, { names }) {
  // Only the page's own texts give a name another spelling, so these hold nothing that a pattern would misread.
  const renamed = names.filter((name) => named(name) !== name).sort((one, other) => other.length - one.length);
  /** @type {(match: string, name: string) => string} */
  const rename = (_, name) => say("quoted", { name: named(name) });
  return renamed.length > 0 ? sentence.replace(new RegExp(`«?\\b(${renamed.join("|")})\\b»?`, "g"), rename) : sentence;
}

/** @param {string} bot */
export function botTitle(bot) {
  const level = /^level-(\d+)$/.exec(bot)?.[1];
  return level ? say("bot.level", { level }) : named(bot);
}

/**
 * @param {string} variant
 * @param {Standing} standing
 */
export function gameTitle(variant, { bot, names }) {
  if (names) {
    return names.join(" – ");
  }
  return `${variantTitle(variant)} · ${bot ? botTitle(bot) : say("game.friendly")}`;
}

/**
 * @param {boolean} isOwn
 * @param {State} state
 */
export function playerName(isOwn, state) {
  if (state.names) {
    return state.names[isOwn ? 0 : 1];
  }
  if (!isOwn && state.bot) {
    return botTitle(state.bot);
  }
  return state.spectator ? say("who.player", { number: isOwn ? 1 : 2 }) : say(isOwn ? "who.you" : "who.friend");
}

/**
 * A move and each of its answers.
 * @param {Move} move
 * @param {State} state
 */
export function describeMove(move, state) {
  const cells = namesOf(move.cells, state);
  const said = [
    ...move.shots.map((shot) => `${nameOf(shot.cell, state)} ${answerOf(shot)}`),
    findingOf(move, state),
    ...(move.told ?? []).map(named),
  ]
    .filter(Boolean)
    .join(", ");
  const answers = [move.totals && sumOf([move]), said && `${said}.${move.totals ? "" : priceOf(move.turnsLost)}`]
    .filter(Boolean)
    .join(" ");
  const values = { who: playerName(move.yours, state), ability: named(move.ability ?? ""), cells, answers };
  if (move.target) {
    const call = say("move.action", { ...values, call: `${values.ability} ${cells}`.trim() });
    return answers ? `${call}: ${answers}` : `${call}.`;
  }
  if (move.reason) {
    return say("move.forfeit-why", { ...values, reason: move.reason });
  }
  return say(`move.${move.kind === "FIRE" && move.totals ? "totals" : move.kind.toLowerCase()}`, values);
}

/**
 * A whole turn in a line, the gravest news first.
 * @param {[Move, ...Move[]]} turn
 * @param {State} state
 */
export function describeTurn(turn, state) {
  const firing = turn.filter(isPlainFire);
  const isLong = countAnswers(firing).fired > 1;
  const sum = isLong ? [`${playerName(turn[0].yours, state)}: ${sumOf(firing)}`] : [];
  const rest = turn.filter((move) => !(isLong && firing.includes(move)));
  return [...sum, ...rest.map((move) => describeMove(move, state))].join(" ");
}

/**
 * What a scan or a volley told, without who made it.
 * @param {Move} move
 * @param {State} state
 */
export function describeClue(move, state) {
  const what = [named(move.ability ?? ""), namesOf(move.cells, state)].join(" ").trim();
  return `${what}: ${findingOf(move, state) ?? sumOf([move])}`;
}

/** @param {Shot} shot */
function answerOf({ outcome, ship, wasted, near, nearDecks, told = [] }) {
  const word = wasted ? "wasted" : near ? "near" : ship && isCreature(ship) ? "slain" : outcome.toLowerCase();
  const details = [...(ship ? [named(ship)] : []), ...told].join("; ");
  return (
    (nearDecks ? say("answer.counted", { count: nearDecks }) : say(`answer.${word}`)) + (details && ` (${details})`)
  );
}

/**
 * What an ability that only looks has found.
 * @param {Move} move
 * @param {State} state
 */
function findingOf({ abilityKind, scanned: count, revealed, cells, target }, state) {
  if (target || count === undefined) {
    // What an added rule shows or counts, only its sentence explains.
    return [count, String(revealed) === String(cells) ? "" : namesOf(revealed, state)].join(" ").trim() || undefined;
  }
  if (abilityKind === "RANGE") {
    return say("found.range", { count });
  }
  if (count === 0 || abilityKind === "DETECT") {
    return say(count === 0 ? "found.nothing" : "found.something");
  }
  return say("found.decks", { count }) + (revealed.length > 0 ? ` (${namesOf(revealed, state)})` : "");
}

/** @type {(turns: number) => string} */
const priceOf = (count) => (count > 0 ? ` ${say("sum.price", { count })}` : "");

/** @param {Move[]} moves */
function sumOf(moves) {
  const { fired, hits, sunk, mines, near, turnsLost, hitNames, sunkNames } = countAnswers(moves);
  const counts = Object.entries({ sunk, hits, mines, near, misses: fired - hits - mines - near })
    .filter(([, count]) => count > 0)
    .map(([what, count]) =>
      say(what === "sunk" && sunkNames.some(isCreature) ? "sum.slain" : `sum.${what}`, { count }),
    );
  const names = Object.entries({ sunkNames, hitNames })
    .filter(([, list]) => list.length > 0)
    .map(([what, list]) => ` ${say(`sum.${what}`, { names: listOf(list) })}`);
  return `${counts.join(", ")}.${priceOf(turnsLost)}${names.join("")}`;
}

/** @param {string[]} names */
function listOf(names) {
  return [...new Set(names)]
    .map((name) => {
      const times = names.filter((other) => other === name).length;
      return named(name) + (times > 1 ? ` ×${times}` : "");
    })
    .join(", ");
}

/** @type {(standing: Standing) => "won" | "lost" | "drawn" | "your-turn" | "their-turn"} */
export const standingOf = ({ phase, drawn, youWon, yourTurn }) => {
  if (phase === "FINISHED") {
    return drawn ? "drawn" : youWon ? "won" : "lost";
  }
  return yourTurn ? "your-turn" : "their-turn";
};

/**
 * The heading of the battle screen.
 * @param {State} state
 */
export function headline(state) {
  const standing = standingOf(state);
  if (standing === "your-turn" && state.demand && !state.spectator) {
    return say("headline.demand", { action: named(state.demand) });
  }
  const who = playerName(state.yourTurn || state.youWon, state);
  const text = say(`${state.spectator || state.names ? "watching" : "headline"}.${standing}`, { who });
  return state.ending === "ON_POINTS" ? say("headline.points", { result: text }) : text;
}
