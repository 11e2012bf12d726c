// The screen before a battle: what each side brings, how the rules differ, and what a victory pays.

/** @import {Campaign, Mission, Side} from "./types.js" */
import { html } from "../../js/dom.js";
import { named, say } from "../../js/language.js";
import { abilityPlan, abilityWords, effect, mineEffect } from "./armament.js";
import { actionButton, flavour, offerButton, reasonLines, rewardList } from "./cards.js";
import { confirmThat } from "./dialogs.js";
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
  const { id, width, height, islands, botLevel, own, enemy, reward } = mission;
  const facts = html("small", {}, say(islands.length > 0 ? "briefing.islands" : "briefing.waters", { width, height }));
  return html(
    "section",
    { class: "briefing panel", "data-subject": id, tabindex: -1, "aria-label": named(id) },
    html("header", {}, emblemOf(mission), html("h2", {}, named(id), facts)),
    flavour(say(`about.${id}`)),
    side("enemy", say("briefing.enemy", { name: named(opponentOf(mission)), level: botLevel }), enemy),
    // The footer sticks to the window only within this part, so it shows once the enemy has been seen.
    html(
      "div",
      { class: "preparations" },
      side("own", say("briefing.own"), own),
      html("ul", { class: "notes" }, ...notes(campaign, mission).map((note) => html("li", {}, note))),
      html("div", { class: "loot" }, html("h3", {}, say("briefing.reward")), rewardList(reward)),
      html("footer", {}, ...orders(campaign, mission)),
    ),
  );
}

/**
 * @param {"own" | "enemy"} whose
 * @param {string} title
 * @param {Side} brought
 */
function side(whose, title, { ships, mines, shots, abilities }) {
  const look = whose === "own" ? "hull" : "foe";
  const forces = [
    ...ships.map(({ name, shape, count }) => effect(plan(shape, look), named(name) + times(count))),
    ...(mines > 0 ? [mineEffect(mines)] : []),
    ...(shots > 1 ? [html("b", {}, say("briefing.shots", { count: shots }))] : []),
  ];
  const weapons = abilities.map(({ ability, source }) => {
    const origin = source ? `${say(`source.${source}`, { name: named(ability.from ?? "") })} · ` : "";
    const words = html("small", {}, origin + abilityWords(ability));
    return effect(abilityPlan(ability), named(ability.name) + times(ability.uses), words);
  });
  /** @type {(name: string, lines: Node[]) => HTMLElement} */
  const list = (name, lines) => html("ul", { class: name }, ...lines.map((line) => html("li", {}, line)));
  return html(
    "div",
    { class: `side ${whose}` },
    html("h3", {}, title),
    list("forces", forces),
    list("weapons", weapons),
  );
}

/** @type {(count: number) => string} */
const times = (count) => (count > 1 ? ` ×${count}` : "");

/**
 * @param {Campaign} campaign
 * @param {Mission} mission
 */
function notes({ notoriety, port }, { monsters, twists, own, enemy, turnsLostToMine, minesLeftBehind }) {
  const stars = port.stars.filter((star) => star.studied).map((star) => named(star.id));
  return [
    monsters && say("note.monsters"),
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
function orders({ battle }, mission) {
  if (battle?.mission === mission.id) {
    const withdraw = async () => (await confirmThat("map.withdraw-question", "map.withdraw")) && take("withdraw");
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
