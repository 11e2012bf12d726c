// The Store, which sells equipment, and the Forge, which improves and combines it.

import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { armamentEffects, nowAndNext } from "./armament.js";
import { card, flavour, link, offerBlock, pips, settled, shelf } from "./cards.js";
/** @import {Campaign, Piece, Screen} from "./types.js" */
import { titled } from "./names.js";
import { picture } from "./pictures.js";
import { byId } from "./types.js";

/** @type {Screen} */
export function store(campaign) {
  const cards = campaign.port.equipment
    .filter((piece) => piece.parts.length === 0)
    .map((piece) =>
      pieceCard(
        piece,
        flavour(say(`about.${piece.id}`)),
        ...armamentEffects(piece.grades[Math.max(0, piece.grade - 1)]),
        piece.grade > 0
          ? settled(say("store.bought"), " ", link(`#forge/${piece.id}`, say("store.improve")))
          : offerBlock(campaign, say("store.buy"), piece.get),
      ),
    );
  const { held, effect, buy } = campaign.port.chart;
  const chart = card(
    "chart",
    picture("tabs", "map"),
    [titled("chart"), html("small", {}, say("forge.held", { count: held }))],
    flavour(say("about.chart")),
    ...armamentEffects([effect]),
    offerBlock(campaign, say("store.buy"), buy),
  );
  return [shelf(say("store.shelf"), [...cards, chart])];
}

/** @type {Screen} */
export function forge(campaign) {
  const { equipment, recipes } = campaign.port;
  const owned = equipment.filter((piece) => piece.grade > 0).map((piece) => improvement(campaign, piece));
  const smelting = recipes.map(({ id, smelt }) => {
    const held = html("small", {}, say("forge.held", { count: byId(campaign.materials, id).amount }));
    return card(
      id,
      picture("things", id),
      [titled(id), held],
      flavour(say(`about.${id}`)),
      offerBlock(campaign, say("forge.smelt"), smelt),
    );
  });
  const combining = equipment
    .filter((piece) => piece.parts.length > 0 && piece.grade === 0)
    .map((piece) => combination(campaign, piece));
  return [
    shelf(say("forge.improving"), owned.length > 0 ? owned : [link("#store", say("forge.empty"))]),
    shelf(say("forge.combining"), [...smelting, ...combining]),
  ];
}

/** @type {(campaign: Campaign, piece: Piece) => HTMLElement} */
const improvement = (campaign, piece) =>
  pieceCard(
    piece,
    ...nowAndNext(piece.grades, piece.grade),
    piece.grade < piece.grades.length
      ? offerBlock(campaign, say("forge.improve"), piece.improve)
      : settled(say("card.best")),
  );

/** @type {(campaign: Campaign, piece: Piece) => HTMLElement} */
const combination = (campaign, piece) =>
  pieceCard(
    piece,
    flavour(say("forge.parts", { parts: piece.parts.map(titled).join(" + "), rank: piece.firstGrade })),
    ...armamentEffects(piece.grades[piece.firstGrade - 1]),
    offerBlock(campaign, say("forge.combine"), piece.get),
  );

/**
 * @param {Piece} piece
 * @param {...Node} body
 */
function pieceCard({ id, grade, grades }, ...body) {
  return card(
    id,
    picture("things", id),
    [titled(id), grade > 0 ? pips("card.grade", grade, grades.length) : ""],
    ...body,
  );
}
