// The screen before a battle: what each side brings, how the rules differ, and what a victory pays.

import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { effect, effectPlan, effectWords, mineEffect } from "./armament.js";
import { actionButton, flavour, offerButton, reasonLines, rewardList } from "./cards.js";
import { confirmThat } from "./dialogs.js";
/** @import {Campaign, Mission, Ship, Side} from "./types.js" */
import { titled } from "./names.js";
import { picture, plan } from "./pictures.js";
import { enterBattle, opponentOf, take } from "./session.js";

/** @type {(mission: Mission) => HTMLElement} */
export const emblemOf = ({ monsters, enemy }) =>
  monsters ? picture("monsters", enemy.ships[0]?.name ?? "") : picture("things", "pirates");

/**
 * @param {Campaign} campaign
 * @param {Mission} mission
 */
export function briefing(campaign, mission) {
  const { id, width, height, islands, botLevel, reward } = mission;
  const facts = html("small", {}, say(islands.length > 0 ? "briefing.islands" : "briefing.waters", { width, height }));
  return html(
    "section",
    { class: "briefing panel", "data-subject": id, tabindex: -1, "aria-label": titled(id) },
    html("header", {}, emblemOf(mission), html("h2", {}, titled(id), facts)),
    flavour(say(`about.${id}`)),
    enemySide(say("briefing.enemy", { name: titled(opponentOf(mission)), level: botLevel }), mission),
    // The footer sticks to the window only within this part, so it shows once the enemy has been seen.
    html(
      "div",
      { class: "preparations" },
      // A battle under way keeps the fleet that it began with, whatever has changed in port.
      campaign.battle?.mission === id ? "" : ownSide(campaign, mission),
      html("ul", { class: "notes" }, ...notes(campaign, mission).map((note) => html("li", {}, note))),
      html("div", { class: "loot" }, html("h3", {}, say("briefing.reward")), rewardList(reward)),
      html("footer", {}, ...orders(campaign, mission)),
    ),
  );
}

/** @type {(name: string, lines: Node[]) => HTMLElement} */
const list = (name, lines) => html("ul", { class: name }, ...lines.map((line) => html("li", {}, line)));

/**
 * @param {string} title
 * @param {Mission} mission
 */
function enemySide(title, { enemy, pace }) {
  const ships = enemy.ships.map(({ name, shape, count, traits }) =>
    effect(plan(shape, "foe"), titled(name) + times(count), html("small", {}, traits.map(effectWords).join(". "))),
  );
  const [least, most] = [Math.floor(pace / 10), Math.ceil(pace / 10)];
  const shots = html("b", {}, say(least === most ? "briefing.shots" : "briefing.some-shots", { least, count: most }));
  return html(
    "div",
    { class: "side enemy" },
    html("h3", {}, title),
    list("forces", [...ships, ...mines(enemy), shots]),
    weapons(enemy),
    html("p", { class: "advice" }, say(`advice.${threatOf(enemy)}`)),
  );
}

/** @param {Side} enemy */
function threatOf({ abilities }) {
  /** @type {(isScout: boolean) => number} */
  const uses = (isScout) =>
    abilities.reduce((sum, { effect }) => sum + ((effect.kind === "reveal") === isScout ? effect.uses : 0), 0);
  return uses(true) > uses(false) ? "spies" : uses(false) > 2 ? "weapons" : "shots";
}

/**
 * @param {Campaign} campaign
 * @param {Mission} mission
 */
function ownSide({ port }, { own, shipSlots }) {
  const owned = port.ships.filter((ship) => ship.owned);
  const berths = port.slots.ships.slice(0, shipSlots).map(({ item }, index) => berth(index + 1, owned, item, own));
  const ships = own.ships.map(({ name, shape, count }) => effect(plan(shape, "hull"), titled(name) + times(count)));
  return html(
    "div",
    { class: "side own" },
    html("h3", {}, say("briefing.own")),
    owned.length > 0 ? html("ul", { class: "berths" }, ...berths) : "",
    list("forces", [...(owned.length > 0 ? [] : ships), ...mines(own)]),
    weapons({ ...own, abilities: own.abilities.filter(({ from }) => !from) }),
  );
}

/**
 * The choice of a ship for one slot, with what that ship does in this battle.
 * @param {number} number
 * @param {Ship[]} owned
 * @param {string | undefined} item
 * @param {Side} own
 */
function berth(number, owned, item, own) {
  const options = owned.map(({ id }) => html("option", { value: id }, titled(id)));
  const attributes = { "aria-label": say("fleet.slot", { number }), "data-key": `berth ${number}` };
  const choice = /** @type {HTMLSelectElement} */ (
    html("select", attributes, html("option", { value: "" }, titled("barge")), ...options)
  );
  choice.value = item ?? "";
  choice.addEventListener("change", async () => {
    if (!(await take(choice.value ? `assign ${choice.value} ${number}` : `remove ${item}`))) {
      choice.value = item ?? "";
    }
  });
  const weapon = own.abilities.filter(({ from }) => item && from === item);
  const does = [
    ...weapon.map(({ name, effect }) => `${titled(name)}. ${effectWords(effect)}`),
    ...(own.ships.find(({ name }) => name === item)?.traits.map(effectWords) ?? []),
  ];
  return html("li", {}, picture("ships", item ?? "barge"), choice, html("small", {}, does.join(". ")));
}

/** @type {(side: Side) => Node[]} */
const mines = (side) => (side.mines > 0 ? [mineEffect(side.mines)] : []);

/** @type {(side: Side) => HTMLElement} */
const weapons = ({ abilities }) =>
  list(
    "weapons",
    abilities.map((one) =>
      effect(effectPlan(one.effect), titled(one.name), html("small", {}, effectWords(one.effect))),
    ),
  );

/** @type {(count: number) => string} */
const times = (count) => (count > 1 ? ` ×${count}` : "");

/**
 * @param {Campaign} campaign
 * @param {Mission} mission
 */
function notes(
  { notoriety, port },
  { monsters, twists, dawn, energyGain, own, enemy, turnsLostToMine, minesLeftBehind },
) {
  const stars = port.stars.filter((star) => star.studied).map((star) => titled(star.id));
  return [
    say("note.turns", { count: dawn }),
    enemy.ships.some(({ shape }) => shape.includes("@")) && say("note.hearts"),
    monsters && say("note.monsters"),
    own.abilities.some(({ effect }) => effect.energy > 0) && say("note.energy", { count: energyGain }),
    ...twists.map((twist) => say(`note.${twist}`)),
    own.mines + enemy.mines > 0 && say("note.mines", { count: turnsLostToMine }),
    minesLeftBehind > 0 && say("note.mines-left", { count: minesLeftBehind }),
    notoriety > 0 && say("note.notoriety"),
    stars.length > 0 && say("note.stars", { names: stars.join(", ") }),
  ].filter((note) => note !== false);
}

/**
 * @param {Campaign} campaign
 * @param {Mission} mission
 */
function orders(campaign, mission) {
  if (campaign.battle?.mission === mission.id) {
    const withdraw = async () =>
      (await confirmThat("map.withdraw-question", "map.withdraw")) && take("withdraw", campaign);
    return [
      actionButton(say("map.withdraw"), "withdraw", withdraw),
      actionButton(say("map.resume"), "resume", enterBattle, "primary"),
    ];
  }
  const label = say(mission.won ? "map.sail-again" : "map.sail");
  return [
    ...reasonLines(mission.sail),
    offerButton(label, mission.sail, async (step) => (await take(step)) && enterBattle()),
  ];
}
