// What a ship, a piece of equipment, a captain or a skill does in battle, as a plan and a few words.

/** @import {Effect, Ship} from "./types.js" */
import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { picture, plan, rowsOf } from "./pictures.js";

/** @type {(text: string) => number} */
const cellCount = (text) => rowsOf(text).join("").replaceAll(".", "").length;

/** @type {(drawing: Node, ...words: (Node | string)[]) => HTMLElement} */
export const effect = (drawing, ...words) =>
  html("span", { class: "effect" }, html("span", { class: "drawing" }, drawing), html("span", {}, ...words));

/** @param {Effect} effect */
export function effectWords({ kind, amount, area, uses, energy }) {
  const what = say(area === "row" ? `effect.${kind}-row` : `effect.${kind}`, { count: amount || cellCount(area) });
  return (
    what +
    (uses > 1 ? say("effect.uses", { count: uses }) : "") +
    (energy > 0 ? say("effect.energy", { count: energy }) : "")
  );
}

/**
 * The signs of what has no area of its own to draw.
 * @type {Record<string, [drawing: string, look: string]>}
 */
const SIGNS = {
  range: ["..#../.#.#./#.@.#/.#.#./..#..", "look"],
  rake: ["@###", "fire"],
  repair: [".#./###/.#.", "hull"],
  evade: ["..##/.#../##..", "hull"],
  armour: ["###/#@#/###", "hull"],
  shield: ["###/###/.#.", "hull"],
  stealth: ["#.#.#", "hull"],
  calibre: ["..#/.##/###", "fire"],
  reloads: ["#.#/#.#/#.#", "fire"],
};

/** @param {Effect} effect */
export function effectPlan({ kind, area }) {
  return plan(...(SIGNS[kind] ?? [area, ["strike", "run"].includes(kind) ? "fire" : "look"]));
}

/** @param {number} count */
export function mineEffect(count) {
  return effect(
    html("img", { src: "../img/mine.svg", alt: "", width: 22, height: 22 }),
    say("effect.mines", { count }),
  );
}

/** @param {Effect[]} effects */
export function armamentEffects(effects = []) {
  return effects.map((one) =>
    one.kind === "mines" ? mineEffect(one.amount) : effect(effectPlan(one), effectWords(one)),
  );
}

/** @param {Ship} ship */
export function shipEffects({ shape, brings }) {
  return [effect(plan(shape, "hull"), say("effect.hull", { count: cellCount(shape) })), ...armamentEffects(brings)];
}

/** @param {Ship} ship */
export function shipPicture({ id, advanced }) {
  const crown = advanced ? picture("things", "crown", say("ship.advanced")) : "";
  return html("span", { class: "portrait" }, picture("ships", id), crown);
}

/**
 * What something does now, if the player has it, and what it does after the next step up.
 * @param {Effect[][]} ranks
 * @param {number} rank 0 if the player lacks it
 */
export function nowAndNext(ranks, rank) {
  const next = armamentEffects(ranks[rank]);
  if (rank === 0) {
    return next;
  }
  const after = html("div", { class: "next" }, html("small", {}, say("card.next")), ...next);
  return [...armamentEffects(ranks[rank - 1]), ...(next.length > 0 ? [after] : [])];
}
