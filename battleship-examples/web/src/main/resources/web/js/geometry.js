// Where cells lie on the screen, in units of one cell's width, and what a slide does to them.
/** @import {BoardKind, Cell} from "./types.js" */

/** The distance between two rows of hexagons, and the height of one. */
const HEX_ROW = Math.sqrt(3) / 2;
const HEX_HEIGHT = 2 / Math.sqrt(3);

/** @type {(value: number, round: number) => number} */
const wrapped = (value, round) => ((value % round) + round) % round;

export class Geometry {
  /**
   * @param {BoardKind} kind
   * @param {number} columns
   * @param {number} rows
   */
  constructor(kind = "RECTANGLE", columns = 0, rows = 0) {
    this.isHex = kind === "HEX";
    this.isTorus = kind === "TORUS";
    this.columns = columns;
    this.rows = rows;
    this.sides = this.isHex ? 6 : 4;
    this.cellHeight = this.isHex ? HEX_HEIGHT : 1;
    this.width = this.isHex ? columns + 0.5 : columns;
    this.height = this.isHex ? (rows - 1) * HEX_ROW + HEX_HEIGHT : rows;
  }

  /**
   * For a shape that lies on no board.
   * @param {{hexagons?: boolean}} pose
   */
  static of({ hexagons }) {
    return new Geometry(hexagons ? "HEX" : "RECTANGLE");
  }

  /**
   * @param {Cell} cell
   * @returns {Cell}
   */
  centreOf([column, row]) {
    return this.isHex ? [column + 0.5 + (row & 1) / 2, row * HEX_ROW + HEX_HEIGHT / 2] : [column + 0.5, row + 0.5];
  }

  /**
   * Where a cell comes to lie when another slides to a third. It may be beyond a frame.
   * @param {Cell} cell
   * @param {Cell} from
   * @param {Cell} to
   * @returns {Cell}
   */
  shifted(cell, from, to) {
    const row = cell[1] + to[1] - from[1];
    const slant = this.isHex ? (row >> 1) - (cell[1] >> 1) - (to[1] >> 1) + (from[1] >> 1) : 0;
    const column = cell[0] + to[0] - from[0] + slant;
    return this.isTorus ? [wrapped(column, this.columns), wrapped(row, this.rows)] : [column, row];
  }

  /**
   * The cells of a ship in one piece: those beyond a seam are counted on past the edge.
   * @param {Cell[]} cells
   * @returns {Cell[]}
   */
  unwrapped(cells) {
    if (!this.isTorus) {
      return cells;
    }
    const left = afterWidestGap(
      cells.map(([column]) => column),
      this.columns,
    );
    const top = afterWidestGap(
      cells.map(([, row]) => row),
      this.rows,
    );
    return cells.map(([column, row]) => [
      column < left ? column + this.columns : column,
      row < top ? row + this.rows : row,
    ]);
  }

  /** @param {Cell[]} cells */
  crossesSeam(cells) {
    return String(this.unwrapped(cells)) !== String(cells);
  }
}

/**
 * @param {number[]} lines the columns or the rows of a ship
 * @param {number} round how many the board has
 */
function afterWidestGap(lines, round) {
  const sorted = [...new Set(lines)].sort((one, other) => one - other);
  const gaps = sorted.map((line, at) => wrapped(line - (sorted.at(at - 1) ?? 0) - 1, round));
  return sorted[gaps.indexOf(Math.max(...gaps))] ?? 0;
}
