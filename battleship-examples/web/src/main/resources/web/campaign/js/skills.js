/** @import {Screen} from "./types.js" */
import { named, say } from "../../js/language.js";
import { nowAndNext } from "./armament.js";
import { card, flavour, offerBlock, pips, settled, shelf } from "./cards.js";
import { picture } from "./pictures.js";

/** @type {Screen} */
export function skills(campaign) {
  const cards = campaign.port.skills.map(({ id, rank, ranks, points, learn }) =>
    card(
      id,
      picture("things", id),
      [named(id), pips("card.rank", rank, ranks.length)],
      flavour(say(`about.${id}`)),
      ...nowAndNext(ranks, rank),
      rank < ranks.length
        ? offerBlock(campaign, say("skills.learn", { count: points }), learn)
        : settled(say("card.best")),
    ),
  );
  return [shelf(say("skills.points", { count: campaign.skillPoints }), cards)];
}
