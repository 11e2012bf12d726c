// Ships as SVG, in units of one cell. css/board.css has the colours.

/** @import {Cell, Ship} from "./types.js" */
import { boxOf, plus } from "./cells.js";
import { setVariables, svg } from "./dom.js";

/** @type {(className: string, d: string) => SVGElement} */
const path = (className, d) => svg("path", { class: className, d });

/** @type {(className: string, cx: number, cy: number, r: number) => SVGElement} */
const circle = (className, cx, cy, r) => svg("circle", { class: className, cx, cy, r });

/** @type {(x: number, width: number, height: number) => SVGElement} */
const cabin = (x, width, height) => svg("rect", { class: "fitting", x, y: 0.5 - height / 2, width, height, rx: 0.07 });

/**
 * @param {number} columns
 * @param {number} rows
 */
export function drawSeaLines(columns, rows) {
  const down = Array.from({ length: columns - 1 }, (_, index) => `M${index + 1} 0v${rows}`);
  const across = Array.from({ length: rows - 1 }, (_, index) => `M0 ${index + 1}h${columns}`);
  return path("sea-lines", [...down, ...across].join(""));
}

/**
 * @param {Ship} ship
 * @param {string} look extra classes
 */
export function drawShip({ cells, vital, name = "" }, look = "") {
  const { corner, width, height } = boxOf(cells);
  const { length } = cells;
  const group = svg("g", { class: `ship ${look}`, "data-name": name });
  /** @type {(start: Cell, degrees: number, stretch?: number) => SVGElement} */
  const laid = ([x, y], degrees, stretch = 1) => {
    const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${degrees}) scale(${stretch} 1) translate(-.5 -.5)`;
    return svg("g", { transform }, ...warship(length));
  };
  /** @type {(line: (cell: Cell) => number) => boolean} */
  const liesAlong = (line) => width === length && height === length && new Set(cells.map(line)).size === 1;
  if (Math.min(width, height) === 1 && width * height === length) {
    group.append(laid(corner, height > 1 ? 90 : 0));
  } else if (liesAlong(([column, row]) => column - row)) {
    group.append(laid(corner, 45, Math.SQRT2));
  } else if (liesAlong(([column, row]) => column + row)) {
    group.append(laid(plus(corner, [0, length - 1]), -45, Math.SQRT2));
  } else {
    group.append(...shapedShip(cells));
  }
  if (vital) {
    group.append(circle("vital", vital[0] + 0.5, vital[1] + 0.5, 0.19));
  }
  return group;
}

/** @param {Cell} cell */
export function drawMine([x, y]) {
  return svg("image", { href: "img/mine.svg", x, y, width: 1, height: 1 });
}

/**
 * A drawing on its own, cropped to some cells.
 * @param {SVGElement} drawing
 * @param {Cell[]} cells
 */
export function pictureOf(drawing, cells) {
  const { corner, width, height } = boxOf(cells);
  const viewBox = `${corner.join(" ")} ${width} ${height}`;
  const picture = svg("svg", { class: "picture", viewBox, "aria-hidden": "true" }, drawing);
  setVariables(picture, { columns: width, rows: height });
  return picture;
}

/** @param {Cell[]} cells an ability's area, on a 5×5 board */
export function drawArea(cells) {
  const squares = cells.map(([column, row]) => `M${column} ${row}h.86v.86h-.86z`);
  return svg("svg", { class: "area", viewBox: "0 0 5 5", "aria-hidden": "true" }, path("", squares.join("")));
}

/**
 * A straight ship that lies across, bow to the right.
 * @param {number} length
 */
function warship(length) {
  const wake = path("wake", outline(length, -0.03));
  wake.setAttribute("transform", "translate(.03 .04)");
  const parts = [wake, path("hull", outline(length, 0)), path("deck", outline(length, 0.07))];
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
 * @param {Cell[]} cells
 */
function shapedShip(cells) {
  const decks = new Set(cells.map(String));
  const strokes = cells.map((cell) => {
    /** @type {(step: Cell) => boolean} */
    const has = (step) => decks.has(String(plus(cell, step)));
    const start = `M${cell[0] + 0.5} ${cell[1] + 0.5}`;
    if (has([1, 0]) && has([0, 1]) && has([1, 1])) {
      return `${start}h1v1h-1z`;
    }
    return `${start}h${has([1, 0]) ? 1 : 0}${start}v${has([0, 1]) ? 1 : 0}`;
  });
  return [
    ...["frame-edge", "frame-hull", "frame-deck"].map((layer) => path(layer, strokes.join(""))),
    ...cells.map(([column, row]) => circle("fitting", column + 0.5, row + 0.5, 0.11)),
  ];
}
