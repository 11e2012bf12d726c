/** @import {Campaign, Screen, Star} from "./types.js" */

import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { card, offerBlock, settled, shelf } from "./cards.js";
import { titled } from "./names.js";
import { picture } from "./pictures.js";

/**
 * The season that lasts now comes first.
 * @type {Screen}
 */
export function astrology(campaign) {
  const seasons = campaign.seasons
    .toSorted((one, other) => one.battlesAway - other.battlesAway)
    .map(({ id, battlesAway }) =>
      shelf(
        say(battlesAway === 0 ? "astrology.now" : "astrology.later", { name: titled(id), count: battlesAway }),
        campaign.port.stars.filter((star) => star.season === id).map((star) => starCard(campaign, star)),
      ),
    );
  return [html("div", { class: "seasons" }, ...seasons)];
}

/** @type {(campaign: Campaign, star: Star) => HTMLElement} */
const starCard = (campaign, { id, studied, study }) =>
  card(
    id,
    picture("stars", id),
    [titled(id)],
    html("p", {}, say(`star.${id}`)),
    studied ? settled(say("astrology.studied")) : offerBlock(campaign, say("astrology.study"), study),
  );
