// The chart of one chapter, beside the briefing of the mission that is chosen on it.

import { html, setVariables, svg } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { briefing, emblemOf } from "./briefing.js";
/** @import {Mission, Screen} from "./types.js" */
import { titled } from "./names.js";
import { byId } from "./types.js";

/**
 * Where the missions of a chapter lie, in hundredths of the chart. The islands of the pictures lie between them.
 * @type {[number, number][]}
 */
const ROUTE = [
  [18, 80],
  [50, 83],
  [81, 76],
  [84, 47],
  [51, 50],
  [20, 47],
  [18, 17],
  [49, 16],
  [80, 14],
];

/** @type {[number, number][]} */
const LAST_ROUTE = [
  [20, 76],
  [50, 55],
  [80, 26],
];

/** @type {Screen} */
export function map(campaign, subject) {
  const { missions, nextMission, battle } = campaign;
  const chosen = missions.find(({ id }) => id === subject) ?? byId(missions, battle?.mission ?? nextMission);
  const chapter = missions.filter((mission) => mission.chapter === chosen.chapter);
  const route = chapter.length > LAST_ROUTE.length ? ROUTE : LAST_ROUTE;
  const chart = html(
    "div",
    { class: "chart" },
    html("img", { src: `img/chapter-${chosen.chapter}.svg`, alt: "" }),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("polyline", { points: route.join(" ") }),
    ),
    ...chapter.map((mission, index) => marker(mission, route[index] ?? [0, 0], mission === chosen)),
  );
  return [
    html("div", { class: "map" }, html("section", {}, chapters(missions, chosen), chart), briefing(campaign, chosen)),
  ];
}

/**
 * @param {Mission[]} missions
 * @param {Mission} chosen
 */
function chapters(missions, chosen) {
  const links = [...new Set(missions.map((mission) => mission.chapter))].map((number) => {
    const own = missions.filter((mission) => mission.chapter === number);
    const target = own.findLast((mission) => mission.open) ?? own[0];
    const current = String(number === chosen.chapter);
    const name = html("span", { class: number === chosen.chapter ? "" : "unseen" }, say(`chapter.${number}`));
    const attributes = {
      href: `#map/${target?.id}`,
      "aria-current": current,
      "data-key": `chapter ${number}`,
    };
    return html("a", { class: "button", ...attributes }, html("b", {}, String(number)), name);
  });
  return html("nav", { class: "chapters", "aria-label": say("map.chapters") }, ...links);
}

/**
 * @param {Mission} mission
 * @param {[number, number]} place
 * @param {boolean} isChosen
 */
function marker(mission, [x, y], isChosen) {
  const state = mission.won ? "won" : mission.open ? "open" : "locked";
  const element = html(
    "a",
    {
      class: "marker",
      href: `#map/${mission.id}`,
      "data-state": state,
      "data-key": mission.id,
      "aria-current": String(isChosen),
    },
    html("span", { class: "disc", "aria-hidden": "true" }, emblemOf(mission)),
    html("span", { class: "caption" }, titled(mission.id)),
    html("span", { class: "unseen" }, say(`map.${state}`)),
  );
  setVariables(element, { x, y });
  return element;
}
