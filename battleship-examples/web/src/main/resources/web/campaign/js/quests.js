// The Quests screen, and the guide above every screen, which leads to one quest at a time.

/** @import {Campaign, Quest, Screen} from "./types.js" */
import { html } from "../../js/dom.js";
import { named, say } from "../../js/language.js";
import { actionButton, card, flavour, offerButton, rewardList, shelf } from "./cards.js";
import { picture } from "./pictures.js";
import { enterBattle } from "./session.js";
import { byId } from "./types.js";

/**
 * Where each deed is done. Every other is done in battle.
 * @type {Record<string, string>}
 */
const PLACES = {
  buy: "store",
  build: "shipyard",
  exchange: "shipyard",
  hire: "tavern",
  appoint: "fleet",
  learn: "skills",
  study: "astrology",
  improve: "forge",
  smelt: "forge",
  combine: "forge",
};

/** @type {(quest: Quest) => string} */
const placeOf = (quest) => PLACES[quest.goal] ?? "map";

/** @type {(quest: Quest) => boolean} */
export const isDone = (quest) => !quest.claimed && quest.done === quest.needed;

/** @type {(quest: Quest) => string} */
const goalWords = ({ story, goal, needed }) =>
  story
    ? say("goal.win", { name: named(goal) })
    : say(needed === 1 ? `lesson.${goal}` : `goal.${goal}`, { count: needed });

/** @type {Screen} */
export function quests(campaign) {
  /** @type {(key: string, story: boolean) => Node[]} */
  const group = (key, story) => {
    const open = campaign.quests.filter((quest) => !quest.claimed && quest.story === story);
    return open.length > 0 ? [shelf(say(key), open.map(questCard))] : [];
  };
  const told = campaign.quests.filter((quest) => quest.claimed && quest.story);
  const entries = told.map(({ id }) => html("li", {}, html("b", {}, named(id)), ` ${say(`ending.${id}`)}`));
  const journal = html(
    "section",
    {},
    html("h2", {}, say("quests.journal")),
    html("ol", { class: "journal panel" }, ...entries),
  );
  return [...group("quests.story", true), ...group("quests.side", false), ...(told.length > 0 ? [journal] : [])];
}

/** @param {Quest} quest */
function questCard(quest) {
  const { id, story, done, needed, reward } = quest;
  const progress = html(
    "p",
    { class: "meter" },
    html("progress", { value: done, max: needed, "aria-label": named(id) }),
    `${done}/${needed}`,
  );
  return card(
    id,
    picture("tabs", placeOf(quest)),
    [named(id)],
    story ? flavour(say(`about.${id}`)) : "",
    html("p", {}, goalWords(quest)),
    needed > 1 ? progress : "",
    html("div", { class: "offer" }, rewardList(reward), questButton(quest)),
  );
}

/** @param {Quest} quest */
function questButton(quest) {
  const place = placeOf(quest);
  return isDone(quest)
    ? offerButton(say("quests.claim"), quest.claim)
    : html("a", { class: "button", href: `#${place}` }, `${say(`tab.${place}`)} →`);
}

/**
 * @param {Campaign} campaign
 * @returns {string | undefined} the tab that the guide points at
 */
export function guidedTab(campaign) {
  const quest = campaign.quests.find(({ id }) => id === campaign.guide);
  return quest && !isDone(quest) ? placeOf(quest) : undefined;
}

/**
 * @param {Campaign} campaign
 * @param {string} tab the one that is shown
 * @param {string} subject what is pointed at on it
 */
export function guide(campaign, tab, subject) {
  if (campaign.battle) {
    const resume = actionButton(say("map.resume"), "guide", enterBattle, "primary");
    return guideBar(named(campaign.battle.mission), say("guide.battle"), resume);
  }
  if (!campaign.guide) {
    return guideBar(say("campaign.title"), say("guide.finished"), "");
  }
  const quest = byId(campaign.quests, campaign.guide);
  if (isDone(quest)) {
    return guideBar(named(quest.id), say("guide.done"), questButton(quest));
  }
  if (!quest.story) {
    return guideBar(named(quest.id), goalWords(quest), placeOf(quest) === tab ? "" : questButton(quest));
  }
  const toBriefing = html("a", { class: "button", href: `#map/${campaign.nextMission}` }, say("guide.briefing"));
  return guideBar(
    named(quest.id),
    say("guide.sail", { name: named(campaign.nextMission) }),
    subject === campaign.nextMission ? "" : toBriefing,
  );
}

/** @type {(title: string, words: string, action: Node | string) => HTMLElement} */
const guideBar = (title, words, action) =>
  html(
    "section",
    { class: "guide", "aria-label": say("guide.label") },
    picture("tabs", "quests"),
    html("p", {}, html("b", {}, title), ` ${words}`),
    action,
  );
