/** @import {Cell, Headings} from "./types.js" */

/** @type {(one: Cell, other: Cell) => boolean} */
export const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const includes = (cells, cell) => cells.some((other) => isSame(other, cell));

/** @type {(one: Cell, other: Cell) => Cell} */
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];

/** @type {(one: Cell, other: Cell) => Cell} */
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];

/** @type {(cells: Cell[]) => Cell[]} */
export const inReadingOrder = (cells) => cells.toSorted((one, other) => one[1] - other[1] || one[0] - other[0]);

/**
 * The nearest cell from [0, 0] to a last one.
 * @type {(cell: Cell, last: Cell) => Cell}
 */
export const clamped = (cell, last) => [
  Math.max(0, Math.min(cell[0], last[0])),
  Math.max(0, Math.min(cell[1], last[1])),
];

/**
 * The box round some cells.
 * @param {Cell[]} cells
 * @returns {{corner: Cell, width: number, height: number}}
 */
export function boxOf(cells) {
  const columns = cells.map(([column]) => column);
  const rows = cells.map(([, row]) => row);
  const left = Math.min(...columns);
  const top = Math.min(...rows);
  return { corner: [left, top], width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/**
 * A cell in the agreed letters.
 * @param {Cell} cell
 * @param {Headings} headings
 */
export function nameOf([column, row], { columns, rows, lettered }) {
  return lettered === "ROWS" ? `${rows[row]}${columns[column]}` : `${columns[column]}${rows[row]}`;
}

/** @type {(cells: Cell[], headings: Headings) => string} */
export const namesOf = (cells, headings) => cells.map((cell) => nameOf(cell, headings)).join(" ");
