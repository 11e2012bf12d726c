// What a ship, a piece of equipment, a captain or a skill does in battle, as a plan and a few words.

/** @import {Ability, Armament, Ship} from "./types.js" */
import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { picture, plan, rowsOf } from "./pictures.js";

/** @type {(text: string) => number} */
const cellCount = (text) => rowsOf(text).join("").replaceAll(".", "").length;

/** @type {(drawing: Node, ...words: (Node | string)[]) => HTMLElement} */
export const effect = (drawing, ...words) =>
  html("span", { class: "effect" }, html("span", { class: "drawing" }, drawing), html("span", {}, ...words));

/** @param {Ability} ability */
export function abilityWords({ kind, area }) {
  return say(area === "row" ? `effect.${kind}-row` : `effect.${kind}`, { count: cellCount(area) });
}

/** @type {(ability: Ability) => string} */
const usesWords = ({ uses }) => (uses > 1 ? say("effect.uses", { count: uses }) : "");

/** @param {Ability} ability */
export function abilityPlan({ kind, area }) {
  return plan(
    kind === "range" ? "..#../.#.#./#.@.#/.#.#./..#.." : area,
    ["strike", "run"].includes(kind) ? "fire" : "look",
  );
}

/** @param {number} count */
export function mineEffect(count) {
  return effect(
    html("img", { src: "../img/mine.svg", alt: "", width: 22, height: 22 }),
    say("effect.mines", { count }),
  );
}

/** @param {Armament | undefined} armament */
export function armamentEffects(armament) {
  const { ability, mines } = armament ?? { mines: 0 };
  return [
    ...(ability ? [effect(abilityPlan(ability), abilityWords(ability) + usesWords(ability))] : []),
    ...(mines ? [mineEffect(mines)] : []),
  ];
}

/** @param {Ship} ship */
export function shipEffects({ shape, brings }) {
  const key = shape.includes(".") && cellCount(shape) === 2 ? "effect.split-hull" : "effect.hull";
  return [effect(plan(shape, "hull"), say(key, { count: cellCount(shape) })), ...armamentEffects(brings)];
}

/** @param {Ship} ship */
export function shipPicture({ id, advanced }) {
  const crown = advanced ? picture("things", "crown", say("ship.advanced")) : "";
  return html("span", { class: "portrait" }, picture("ships", id), crown);
}

/**
 * What something does now, if the player has it, and what it does after the next step up.
 * @param {Armament[]} ranks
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
