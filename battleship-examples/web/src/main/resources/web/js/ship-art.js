// Ships as SVG, in units of one cell. css/board.css has the colours.

import { boxOf, inReadingOrder } from "./cells.js";
import { setVariables, svg } from "./dom.js";
import { Geometry } from "./geometry.js";
/** @import {Cell, Ship} from "./types.js" */
import { named } from "./language.js";

/** @typedef {[className: string, d: string]} Stroke */
/**
 * @typedef {object} Look of one class of ship
 * @property {string} hull a colour
 * @property {string} deck a colour
 * @property {Stroke[][]} gear for each deck from the stern, repeated as needed
 * @property {boolean} [isCreature]
 */

/** @type {Map<string, Look>} */
let looks = new Map();

/** @param {Record<string, Look>} byName each such ship is then drawn in its own way, with its name on it */
export function useLooks(byName) {
  looks = new Map(Object.entries(byName));
}

/** @type {(name?: string) => boolean} */
export const hasOwnLook = (name = "") => looks.has(name);

/** @type {(name: string) => boolean} whether it is slain, and not sunk */
export const isCreature = (name) => looks.get(name)?.isCreature ?? false;

/** @type {(className: string, d: string) => SVGElement} */
const path = (className, d) => svg("path", { class: className, d });

/** @type {(className: string, cx: number, cy: number, r: number) => SVGElement} */
const circle = (className, cx, cy, r) => svg("circle", { class: className, cx, cy, r });

/** @type {(x: number, width: number, height: number) => SVGElement} */
const cabin = (x, width, height) => svg("rect", { class: "fitting", x, y: 0.5 - height / 2, width, height, rx: 0.07 });

/** @param {Geometry} geometry */
export function drawSeaLines(geometry) {
  const { columns, rows } = geometry;
  if (geometry.isHex) {
    const edge = geometry.cellHeight / 2;
    const hexagons = Array.from({ length: columns * rows }, (_, index) => {
      const [x, y] = geometry.centreOf([index % columns, Math.floor(index / columns)]);
      return `M${x} ${y - edge}l.5 ${edge / 2}v${edge}l-.5 ${edge / 2}l-.5 ${-edge / 2}v${-edge}z`;
    });
    return path("sea-lines", hexagons.join(""));
  }
  const down = Array.from({ length: columns - 1 }, (_, index) => `M${index + 1} 0v${rows}`);
  const across = Array.from({ length: rows - 1 }, (_, index) => `M0 ${index + 1}h${columns}`);
  return path("sea-lines", [...down, ...across].join(""));
}

/**
 * @param {Ship} ship
 * @param {string} look extra classes
 * @param {Geometry} geometry
 */
export function drawShip({ cells, vital, name = "" }, look = "", geometry = new Geometry()) {
  const whole = geometry.unwrapped(cells);
  const decks = inReadingOrder(whole).map((cell) => geometry.centreOf(cell));
  const heart = whole[cells.findIndex((cell) => String(cell) === String(vital))];
  const own = looks.get(name);
  const drawing = svg(
    "g",
    {},
    ...((own?.isCreature ? undefined : straightShip(decks, name)) ?? shapedShip(decks, own)),
    ...(heart ? [circle("vital", ...geometry.centreOf(heart), 0.19)] : []),
  );
  // What the edge of a torus cuts off comes in again from the other side.
  const { columns, rows } = geometry;
  const shifts = geometry.crossesSeam(cells) ? [`${-columns} 0`, `0 ${-rows}`, `${-columns} ${-rows}`] : [];
  const copies = shifts.map((shift) => svg("g", { transform: `translate(${shift})` }, drawing.cloneNode(true)));
  const ship = svg("g", { class: `ship ${look}`, "data-name": name }, drawing, ...copies);
  if (own) {
    ship.style.setProperty("--own-hull", own.hull);
    ship.style.setProperty("--own-deck", own.deck);
  }
  return ship;
}

/**
 * A warship, if the decks follow each other in one direction.
 * @param {Cell[]} decks their centres
 * @param {string} name
 */
function straightShip(decks, name) {
  const [x, y] = decks[0] ?? [0, 0];
  const [across, down] = decks[1] ? [decks[1][0] - x, decks[1][1] - y] : [1, 0];
  const stretch = Math.hypot(across, down);
  if (stretch > 1.5 || decks.some((deck, at) => !isAt(deck, [x + at * across, y + at * down], 0))) {
    return undefined;
  }
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${stretch} 1) translate(-.5 -.5)`;
  return [svg("g", { transform }, ...warship(decks.length, name))];
}

/** @type {(one: Cell, other: Cell, distance: number) => boolean} */
const isAt = (one, other, distance) => Math.abs(Math.hypot(one[0] - other[0], one[1] - other[1]) - distance) < 0.01;

/**
 * @param {Cell} cell
 * @param {Geometry} geometry
 */
export function drawMine(cell, geometry = new Geometry()) {
  const [x, y] = geometry.centreOf(cell);
  return svg("image", { href: "img/mine.svg", x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
}

/**
 * A ship on its own.
 * @param {Ship & {hexagons?: boolean}} pose
 * @param {string} look extra classes
 */
export function pictureOfShip(pose, look = "") {
  const geometry = Geometry.of(pose);
  return pictureOf(
    drawShip(pose, look, geometry),
    pose.cells.map((cell) => geometry.centreOf(cell)),
  );
}

export const pictureOfMine = () => pictureOf(drawMine([0, 0]), [[0.5, 0.5]]);

/**
 * @param {SVGElement} drawing
 * @param {Cell[]} decks the centres round which it is cropped
 */
function pictureOf(drawing, decks) {
  const { corner, width, height } = boxOf(decks);
  const viewBox = `${corner[0] - 0.5} ${corner[1] - 0.5} ${width} ${height}`;
  const picture = svg("svg", { class: "picture", viewBox, "aria-hidden": "true" }, drawing);
  setVariables(picture, { columns: width, rows: height });
  return picture;
}

/**
 * @param {Cell[]} cells an ability's area, on a 5×5 board
 * @param {boolean} onHexagons
 */
export function drawArea(cells, onHexagons) {
  const squares = cells.map(([column, row]) => `M${column + (onHexagons ? (row % 2) / 2 : 0)} ${row}h.86v.86h-.86z`);
  return svg(
    "svg",
    { class: "area", viewBox: `0 0 ${onHexagons ? 5.5 : 5} 5`, "aria-hidden": "true" },
    path("", squares.join("")),
  );
}

/**
 * A straight ship that lies across, bow to the right.
 * @param {number} length
 * @param {string} name
 */
function warship(length, name) {
  const wake = path("wake", outline(length, -0.03));
  wake.setAttribute("transform", "translate(.03 .04)");
  const parts = [wake, path("hull", outline(length, 0)), path("deck", outline(length, 0.07))];
  const own = looks.get(name);
  if (own) {
    const gear = Array.from({ length }, (_, deck) => gearOf(own, deck, [deck + 0.5, 0.5]));
    return [...parts, ...gear, svg("text", { class: "name", x: length / 2, y: 0.92 }, new Text(named(name)))];
  }
  if (length === 1) {
    return [...parts, cabin(0.27, 0.3, 0.26), path("detail", "M.49 .44v.12")];
  }
  const bridge = Math.floor((length - 1) / 2);
  for (let deck = 0; deck < length; deck++) {
    if (deck === bridge) {
      parts.push(cabin(deck + 0.28, 0.66, 0.38), cabin(deck + 0.6, 0.22, 0.26));
      parts.push(circle("detail", deck + 0.44, 0.5, 0.05));
    } else {
      const facing = deck < bridge ? -1 : 1;
      const x = deck + 0.5 - facing * 0.17;
      parts.push(path("detail", `M${x} .455h${facing * 0.34}M${x} .545h${facing * 0.34}`));
      parts.push(circle("fitting", x, 0.5, 0.15));
    }
  }
  return parts;
}

/** @type {(look: Look, deck: number, centre: Cell) => SVGElement} */
const gearOf = ({ gear }, deck, [x, y]) =>
  svg(
    "g",
    { transform: `translate(${x - 0.5} ${y - 0.5})` },
    ...(gear[deck % gear.length] ?? []).map((stroke) => path(...stroke)),
  );

/**
 * A hull with a round stern and a pointed bow.
 * @param {number} length
 * @param {number} inset
 */
function outline(length, inset) {
  const half = (length === 1 ? 0.29 : 0.35) - inset;
  const [top, bottom] = [0.5 - half, 0.5 + half];
  const [stern, bow] = [0.07 + inset, length - 0.04 - inset * 2];
  const shoulder = length - (length === 1 ? 0.58 : 0.95);
  const bend = (shoulder + bow * 2) / 3;
  const sternEnd = stern + (length === 1 ? 0.2 : 0.34);
  return `M${sternEnd} ${top}H${shoulder}Q${bend} ${top} ${bow} .5Q${bend} ${bottom} ${shoulder} ${bottom}
    H${sternEnd}Q${stern} ${bottom} ${stern} .5Q${stern} ${top} ${sternEnd} ${top}Z`;
}

/**
 * Any other shape: thick strokes between the middles of neighbouring decks.
 * @param {Cell[]} decks their centres
 * @param {Look} [own]
 */
function shapedShip(decks, own) {
  const centres = new Set(decks.map(String));
  const strokes = decks.map(([x, y]) => {
    const isBlock = [`${x + 1},${y}`, `${x},${y + 1}`, `${x + 1},${y + 1}`].every((centre) => centres.has(centre));
    const joints = decks.filter((other) => isAt(other, [x, y], 1)).map((other) => `M${x} ${y}L${other.join(" ")}`);
    return `M${x} ${y}${isBlock ? "h1v1h-1z" : "h0"}${joints.join("")}`;
  });
  return [
    ...["frame-edge", "frame-hull", "frame-deck"].map((layer) => path(layer, strokes.join(""))),
    ...decks.map(([x, y], deck) => (own ? gearOf(own, deck, [x, y]) : circle("fitting", x, y, 0.11))),
  ];
}
