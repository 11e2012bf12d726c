// The dialog that says the rules, the abilities, the marks and how to aim.

/** @import {Ability, Rules, State} from "./types.js" */
import { MARKS } from "./board.js";
import { dialogOf, html, part } from "./dom.js";
import { named, say } from "./language.js";
import { drawArea } from "./ship-art.js";
import { variantTitle, withNames } from "./words.js";

/** @type {(ability: Ability) => string} */
export const describeAbility = ({ kind, turnable }) =>
  say(`ability.${kind.toLowerCase()}`) + (turnable ? ` ${say("ability.turnable")}` : "");

/**
 * @param {Rules} rules
 * @param {State} [state] of a game under them
 */
export function showRules(rules, state) {
  const dialog = dialogOf("rules");
  /** @type {(selector: string, items: (Node | string)[][]) => void} */
  const fill = (selector, items) => {
    part(dialog, selector).hidden = items.length === 0;
    part(dialog, `${selector} ul`).replaceChildren(...items.map((item) => html("li", {}, ...item)));
  };
  const seat = state && rules.unequal && !state.spectator ? [say("rules.seat", { number: state.player })] : [];
  const abilities = state?.own.startingAbilities ?? [];
  const aiming = [rules.volleys ? "volley" : "shot", ...(abilities.length > 0 ? ["ability"] : []), "pencil", "keys"];

  part(dialog, "h2").textContent = variantTitle(rules.name);
  fill(
    ".facts",
    [...seat, ...rules.facts].map((fact) => [withNames(fact, rules)]),
  );
  fill(
    ".arsenal",
    abilities.map((ability) => [
      drawArea(ability.picture, state?.board === "HEX"),
      `${named(ability.name)}: ${describeAbility(ability)}`,
    ]),
  );
  fill(
    ".aiming-help",
    aiming.map((topic) => [say(`aiming.${topic}`)]),
  );
  fill(
    ".legend",
    [...rules.signs].map((sign) => [
      html("span", { class: "cell", "data-mark": MARKS[sign] ?? "" }),
      say(`legend.${MARKS[sign]}`),
    ]),
  );
  part(dialog, "pre").textContent = rules.text;
  dialog.showModal();
}
