// Tells what a step brought, from the difference between two states.

import { html } from "../../js/dom.js";
import { canSay, say } from "../../js/language.js";
import { announce } from "../../js/messages.js";
import { emblemOf } from "./briefing.js";
import { rewardList } from "./cards.js";
import { showDialog } from "./dialogs.js";
/** @import {Campaign} from "./types.js" */
import { titled } from "./names.js";
import { picture } from "./pictures.js";
import { byId } from "./types.js";

/**
 * @param {Campaign} before
 * @param {Campaign} after
 * @param {string} step
 */
export function tellNews(before, after, step) {
  const [verb = "", ...words] = step.split(" ");
  const subject = words.findLast((word) => Number.isNaN(Number(word))) ?? "";
  // A battle that had ended before the withdrawal is paid as it ended.
  if (verb === "settle" || verb === "withdraw") {
    tellBattle(before, after);
  } else if (verb === "claim") {
    tellQuest(before, after, subject);
  } else if (canSay(`done.${verb}`)) {
    const hasNoSlot =
      ["build", "buy", "combine"].includes(verb) &&
      !Object.values(after.port.slots)
        .flat()
        .some((slot) => slot.item === subject);
    toast([say(`done.${verb}`, { name: titled(subject) }), hasNoSlot ? say("done.reserve") : ""].join(" "));
  }
}

/**
 * @param {Campaign} before
 * @param {Campaign} after
 */
function tellBattle(before, after) {
  if (after.battles === before.battles || !before.battle) {
    toast(say("done.withdraw"));
    return;
  }
  const mission = byId(before.missions, before.battle.mission);
  const isVictory = after.victories > before.victories;
  const words = html("p", {}, say(isVictory ? "news.won" : "news.lost", { name: titled(mission.id) }));
  showDialog(say(isVictory ? "news.victory" : "news.defeat"), [
    isVictory ? picture("things", "crown") : emblemOf(mission),
    words,
    rewardList(isVictory ? mission.reward : mission.consolation),
    changes(before, after),
  ]);
}

/**
 * @param {Campaign} before
 * @param {Campaign} after
 * @param {string} id
 */
function tellQuest(before, after, id) {
  const { story, reward } = byId(after.quests, id);
  if (story || after.level > before.level) {
    const isEnd = story && after.finished && after.quests.every((quest) => quest.claimed || !quest.story);
    const record = html("p", {}, say("news.record", { battles: after.battles, victories: after.victories }));
    showDialog(titled(id), [
      story ? html("p", {}, say(`ending.${id}`)) : "",
      isEnd ? record : "",
      rewardList(reward),
      changes(before, after),
    ]);
  } else {
    toast(say("done.claim"), rewardList(reward));
  }
}

/**
 * @param {Campaign} before
 * @param {Campaign} after
 */
function changes(before, after) {
  /** @type {(entry: {level: number}) => boolean} */
  const isNew = ({ level }) => level > before.level && level <= after.level;
  const { ships, captains, skills, stars, slots } = after.port;
  const names = [...ships, ...captains, ...skills, ...stars].filter(isNew).map(({ id }) => titled(id));
  const lines = [
    after.level > before.level && say("news.level", { level: after.level, count: after.skillPoints }),
    names.length > 0 && say("news.unlocked", { names: names.join(", ") }),
    slots.ships.some(isNew) && say("news.slot"),
    ...captains
      .filter(({ id, rank }) => rank > byId(before.port.captains, id).rank)
      .map(({ id, rank }) => say("news.rank", { name: titled(id), rank })),
    ...after.quests
      .filter(({ id }) => !before.quests.some((known) => known.id === id))
      .map(({ id }) => say("news.quest", { name: titled(id) })),
  ];
  return html("ul", { class: "notes" }, ...lines.filter((line) => line !== false).map((line) => html("li", {}, line)));
}

/**
 * @param {string} words
 * @param {...Node} more
 */
function toast(words, ...more) {
  const element = html("div", { class: "toast" }, words, ...more);
  element.addEventListener("animationend", () => element.remove());
  document.querySelector(".toast")?.remove();
  document.body.append(element);
  announce(words);
}
