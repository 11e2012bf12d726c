// What stands round every screen: the player's level and stock, the guide, and the tabs. The address is #TAB/SUBJECT.

/** @import {Campaign, Screen} from "./types.js" */
import { html, part } from "../../js/dom.js";
import { named, say } from "../../js/language.js";
import { astrology } from "./astrology.js";
import { sourceOf } from "./cards.js";
import { forge, store } from "./equipment.js";
import { fleet } from "./fleet.js";
import { map } from "./map.js";
import { picture } from "./pictures.js";
import { guide, guidedTab, isDone, quests } from "./quests.js";
import { shipyard } from "./shipyard.js";
import { skills } from "./skills.js";
import { tavern } from "./tavern.js";

/** @type {Map<string, Screen>} */
const SCREENS = new Map(Object.entries({ map, fleet, shipyard, store, forge, tavern, skills, astrology, quests }));

function place() {
  const [tab = "", subject = ""] = location.hash.slice(1).split("/");
  return { tab: SCREENS.has(tab) ? tab : "map", subject };
}

/**
 * Draws all anew, and keeps the focus on the control that had it, or else on its card.
 * @param {Campaign} campaign
 * @param {Node} footer
 */
export function draw(campaign, footer) {
  const { tab, subject } = place();
  const main = part(document, "main");
  const focused = main.contains(document.activeElement) ? document.activeElement : null;
  const screen = html(
    "div",
    { class: "screen", "data-tab": tab },
    html("header", {}, html("h1", { tabindex: -1 }, say(`tab.${tab}`)), html("p", {}, say(`intro.${tab}`))),
    ...(SCREENS.get(tab) ?? map)(campaign, subject),
  );
  main.replaceChildren(standing(campaign), tabs(campaign, tab), guide(campaign, tab, subject), screen, footer);
  if (focused) {
    const key = focused.getAttribute("data-key");
    const card = focused.closest("[data-subject]")?.getAttribute("data-subject");
    (withValue("data-key", key) ?? withValue("data-subject", card) ?? part(main, "h1")).focus({ preventScroll: true });
  }
}

/** After a link was followed: shows what it points at. */
export function arrive() {
  const target = withValue("data-subject", place().subject);
  if (document.activeElement?.closest(".chapters")) {
    return;
  }
  window.scrollTo(0, 0);
  (target ?? part(document, "h1")).focus({ preventScroll: true });
  target?.classList.add("pointed");
  // A briefing may be taller than the window, and on a phone it lies below the chart.
  (target?.querySelector(".side.enemy") ?? target)?.scrollIntoView({ block: "nearest" });
}

/** @type {(attribute: string, value?: string | null) => HTMLElement | null} */
const withValue = (attribute, value) =>
  value ? document.querySelector(`main [${attribute}="${CSS.escape(value)}"]`) : null;

/** @param {Campaign} campaign */
function standing(campaign) {
  const { level, experience, experienceNeeded, seasons, materials } = campaign;
  const bar = html("progress", {
    value: experienceNeeded ? experience : 1,
    max: experienceNeeded || 1,
    "aria-label": named("experience"),
  });
  const season = seasons.find(({ battlesAway }) => battlesAway === 0)?.id ?? "";
  const stock = materials
    .filter(({ id, amount }) => amount > 0 || id === "gold")
    .map(({ id, amount }) => {
      const attributes = { href: sourceOf(campaign, id).address, title: named(id), "data-material": id };
      return html("li", {}, html("a", attributes, picture("things", id, named(id)), String(amount)));
    });
  return html(
    "section",
    { class: "standing", "aria-label": say("campaign.standing") },
    html(
      "p",
      { class: "meter" },
      html("b", {}, say("campaign.level", { level })),
      bar,
      experienceNeeded ? `${experience}/${experienceNeeded}` : "",
    ),
    html("a", { class: "season", href: "#astrology" }, picture("tabs", "astrology"), named(season)),
    html("ul", {}, ...stock),
  );
}

/**
 * A dot marks a tab where something is to be had now.
 * @param {Campaign} campaign
 * @param {string} shown
 */
function tabs(campaign, shown) {
  const { ships, equipment, captains, skills, stars, slots } = campaign.port;
  const newest = Math.max(...ships.map(({ level }) => level).filter((level) => level <= campaign.level));
  const offers = new Map([
    ["shipyard", ships.filter(({ level }) => level === newest).map(({ build }) => build)],
    ["store", slots.equipment.some(({ item }) => !item) ? equipment.map(({ get }) => get) : []],
    ["forge", equipment.map(({ improve }) => improve)],
    ["tavern", captains.map(({ hire }) => hire)],
    ["skills", skills.map(({ learn }) => learn)],
    ["astrology", stars.map(({ study }) => study)],
    ["quests", campaign.quests.filter(isDone).map(({ claim }) => claim)],
  ]);
  const links = [...SCREENS.keys()].map((tab) => {
    const hasOffer = offers.get(tab)?.some(({ reasons }) => reasons.length === 0);
    const attributes = {
      href: `#${tab}`,
      class: tab === guidedTab(campaign) ? "guided" : "",
      "aria-current": tab === shown ? "page" : "false",
    };
    const dot = html("span", { class: "dot", role: "img", "aria-label": say("campaign.offer") });
    return html("a", attributes, picture("tabs", tab), say(`tab.${tab}`), hasOffer ? dot : "");
  });
  return html("nav", { class: "tabs", "aria-label": say("campaign.title") }, ...links);
}
