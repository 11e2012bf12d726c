/** @import {Campaign, Captain, Screen} from "./types.js" */
import { html } from "../../js/dom.js";
import { named, say } from "../../js/language.js";
import { armamentEffects } from "./armament.js";
import { card, flavour, link, offerBlock, pips, settled, shelf } from "./cards.js";
import { picture } from "./pictures.js";

/** @type {Screen} */
export function tavern(campaign) {
  const { captains } = campaign.port;
  /** @type {(key: string, some: Captain[]) => Node[]} */
  const group = (key, some) =>
    some.length > 0
      ? [
          shelf(
            say(key),
            some.map((one) => captainCard(campaign, one)),
          ),
        ]
      : [];
  return [
    ...group(
      "tavern.waiting",
      captains.filter((captain) => captain.rank === 0),
    ),
    ...group(
      "tavern.hired",
      captains.filter((captain) => captain.rank > 0),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Captain} captain
 */
function captainCard(campaign, captain) {
  const { id, rank, ranks, hire } = captain;
  const shown = Math.max(rank, 1);
  const best = html(
    "div",
    { class: "next" },
    html("small", {}, say("tavern.potential", { best: ranks.length })),
    ...armamentEffects(ranks.at(-1)),
  );
  return card(
    id,
    picture("captains", id),
    [named(id), pips("card.rank", shown, ranks.length)],
    flavour(say(`about.${id}`)),
    ...armamentEffects(ranks[shown - 1]),
    shown < ranks.length ? best : "",
    rank === 0 ? offerBlock(campaign, say("tavern.hire"), hire) : service(campaign, captain),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Captain} captain
 */
function service(campaign, { id, rank, ranks, experience, experienceNeeded }) {
  if (!campaign.port.slots.captains.some((slot) => slot.item === id)) {
    return settled(link("#fleet", say("tavern.idle")));
  }
  return settled(
    rank < ranks.length ? say("tavern.growing", { experience, needed: experienceNeeded }) : say("tavern.grown"),
  );
}
