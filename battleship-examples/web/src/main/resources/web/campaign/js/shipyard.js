/** @import {Campaign, Screen, Ship} from "./types.js" */

import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { shipEffects, shipPicture } from "./armament.js";
import { card, offerBlock, settled, shelf } from "./cards.js";
import { confirmThat } from "./dialogs.js";
import { titled } from "./names.js";
import { take } from "./session.js";
import { byId } from "./types.js";

/**
 * The newest ships that the player can build come first, and those still locked last.
 * @type {Screen}
 */
export function shipyard(campaign) {
  const { ships } = campaign.port;
  const levels = [...new Set(ships.map((ship) => ship.level))];
  const order = [
    ...levels.filter((level) => level <= campaign.level).reverse(),
    ...levels.filter((level) => level > campaign.level),
  ];
  return order.map((level) =>
    shelf(
      say(level <= campaign.level ? "shipyard.open" : "shipyard.locked", { level }),
      ships.filter((ship) => ship.level === level).map((ship) => shipCard(campaign, ship)),
    ),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Ship} ship
 */
function shipCard(campaign, ship) {
  const type = html(
    "small",
    {},
    say(`ship.${ship.advanced ? "advanced" : "regular"}-${ship.attack ? "attack" : "defence"}`),
  );
  const offers = ship.owned
    ? [settled(say("shipyard.built")), ...exchanges(campaign, ship)]
    : [offerBlock(campaign, say("shipyard.build"), ship.build)];
  return card(
    ship.id,
    shipPicture(ship),
    [titled(ship.id), type],
    ...shipEffects(ship),
    ...(ship.level <= campaign.level ? offers : []),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Ship} ship
 */
function exchanges(campaign, ship) {
  return ship.exchanges
    .filter(({ taken }) => !byId(campaign.port.ships, taken).owned)
    .map(({ taken, offer }) => {
      const names = { given: titled(ship.id), name: titled(taken) };
      /** @type {(step: string) => Promise<boolean>} */
      const exchange = async (step) =>
        (offer.reasons.length > 0 || (await confirmThat("shipyard.exchange-question", "shipyard.exchange", names))) &&
        take(step, campaign);
      return offerBlock(campaign, say("shipyard.exchange", names), offer, exchange);
    });
}
