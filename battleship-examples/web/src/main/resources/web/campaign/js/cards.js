// The parts that every screen of the port is made of: cards, prices, and buttons that say why they would be refused.

/** @import {Campaign, Offer, Reward} from "./types.js" */
import { html } from "../../js/dom.js";
import { named, say } from "../../js/language.js";
import { picture } from "./pictures.js";
import { sayReason, take } from "./session.js";
import { byId } from "./types.js";

/**
 * @param {string} id what an address calls it
 * @param {Node} art
 * @param {(Node | string)[]} title
 * @param {...(Node | string)} body
 */
export function card(id, art, title, ...body) {
  const header = html("header", {}, art, html("h3", {}, ...title));
  return html("article", { class: "card", "data-subject": id, tabindex: -1 }, header, ...body);
}

/** @type {(title: string, cards: Node[], hint?: string) => HTMLElement} */
export const shelf = (title, cards, hint) =>
  html(
    "section",
    {},
    html("h2", {}, title),
    hint ? html("p", { class: "hint" }, hint) : "",
    html("div", { class: "cards" }, ...cards),
  );

/** @type {(text: string) => HTMLElement} */
export const flavour = (text) => html("p", { class: "flavour" }, text);

/** @type {(...words: (Node | string)[]) => HTMLElement} */
export const settled = (...words) => html("p", { class: "settled" }, ...words);

/** @type {(address: string, text: string) => HTMLElement} */
export const link = (address, text) => html("a", { href: address }, text);

/**
 * @param {string} key of a text with {rank} and {best}
 * @param {number} rank
 * @param {number} best
 */
export function pips(key, rank, best) {
  const dots = html("span", { "aria-hidden": "true" }, "●".repeat(rank) + "○".repeat(best - rank));
  return html("small", { class: "pips" }, dots, " ", html("span", {}, say(key, { rank, best })));
}

/**
 * Where a material is had: at a mission, or else at the Forge.
 * @param {Campaign} campaign
 * @param {string} material
 */
export function sourceOf(campaign, material) {
  const { mission } = byId(campaign.materials, material);
  return mission
    ? { address: `#map/${mission}`, name: named(mission) }
    : { address: `#forge/${material}`, name: say("tab.forge") };
}

/** @type {(id: string, amount: string | number) => HTMLElement} */
const chip = (id, amount) => html("li", {}, picture("things", id), named(id), html("b", {}, String(amount)));

/** @param {Reward} reward */
export function rewardList({ stock, experience }) {
  const all = Object.entries({ ...stock, experience }).filter(([, amount]) => amount > 0);
  return html("ul", { class: "chips" }, ...all.map(([id, amount]) => chip(id, amount)));
}

/**
 * A price, in which each material that is missing is a link to where it is had.
 * @param {Campaign} campaign
 * @param {Offer} offer
 */
function priceList(campaign, { price, reasons }) {
  const chips = Object.entries(price).map(([id, amount]) => {
    const lack = reasons.find((reason) => reason.kind === "material-missing" && reason.subject === id);
    if (!lack) {
      return chip(id, amount);
    }
    const { address, name } = sourceOf(campaign, id);
    const words = [
      picture("things", id),
      named(id),
      html("b", {}, `${lack.held}/${amount}`),
      html("u", {}, `→ ${name}`),
    ];
    return html("li", { class: "missing" }, html("a", { href: address, title: sayReason(lack) }, ...words));
  });
  return html("ul", { class: "chips" }, ...chips);
}

/**
 * @param {string} label
 * @param {string} key keeps the focus on it when the screen is drawn again
 * @param {(click: MouseEvent) => unknown} action
 * @param {string} look
 */
export function actionButton(label, key, action, look = "") {
  const button = html("button", { type: "button", class: look, "data-key": key }, label);
  button.addEventListener("click", action);
  return button;
}

/**
 * A button that stays usable when its step would be refused, and then says why.
 * @param {string} label
 * @param {Offer} offer
 * @param {(step: string) => unknown} action
 */
export function offerButton(label, { step, reasons }, action = take) {
  // The second click of a double click would pay for the next grade too. Only smelting is meant to be repeated.
  const isMeant = (/** @type {MouseEvent} */ click) => click.detail < 2 || step.startsWith("smelt");
  return actionButton(
    label,
    step,
    (click) => isMeant(click) && action(step),
    reasons.length > 0 ? "refused" : "primary",
  );
}

/** @type {(offer: Offer) => HTMLElement[]} all but the missing materials, which the price shows */
export const reasonLines = ({ reasons }) =>
  reasons
    .filter((reason) => reason.kind !== "material-missing")
    .map((reason) => {
      const words = sayReason(reason);
      return html(
        "p",
        { class: "reason" },
        reason.kind === "not-owned" ? link(`#store/${reason.subject}`, words) : words,
      );
    });

/**
 * @param {Campaign} campaign
 * @param {string} label
 * @param {Offer} offer
 * @param {(step: string) => unknown} [action]
 */
export function offerBlock(campaign, label, offer, action) {
  return html(
    "div",
    { class: "offer" },
    priceList(campaign, offer),
    ...reasonLines(offer),
    offerButton(label, offer, action),
  );
}
