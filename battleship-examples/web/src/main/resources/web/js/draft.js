// A fleet in the making. It only moves shapes about; whether they may lie there is the server's question.

/** @import {Geometry} from "./geometry.js" */
/** @import {Cell, Extra, Fleet, FleetVerdict, Pose, Ship, Side} from "./types.js" */
import { boxOf, includes, inReadingOrder, isSame } from "./cells.js";

/** @typedef {{name: string, count: number, poses: [Pose, ...Pose[]], isMine?: boolean}} Kind */
/** @typedef {"turned" | "mirrored" | "reshaped"} Reposing */
/** @typedef {{fleet: Fleet, byHand: string[]}} Snapshot with the cells of each piece that the player put there */

/** @type {Fleet} */
export const NO_FLEET = { ships: [], mines: [] };

/** Stands among the pieces placed by hand once the player has chosen an extra. */
const EXTRAS = "extras";

/** A ship or a mine. Without a corner it is in the hand, and not over the board. */
export class Piece {
  /** @type {Cell | undefined} */
  corner;
  /** @type {Cell | undefined} where the grip would be if there were no edges, so that a full circle leads back */
  pivot;
  byHand = true;

  /**
   * @param {Kind} kind
   * @param {Geometry} geometry of the board
   */
  constructor(kind, geometry) {
    this.kind = kind;
    this.geometry = geometry;
    this.pose = kind.poses[0];
    /** @type {Cell} the cell of the pose that follows the pointer, and that the piece turns round */
    this.grip = middleOf(this.pose);
  }

  get cells() {
    return this.corner ? inReadingOrder(this.pose.cells.map((cell) => this.#laid(cell))) : [];
  }

  /** @param {Cell} cell of the pose */
  #laid(cell) {
    return this.geometry.shifted(cell, [0, 0], this.corner ?? [0, 0]);
  }

  /** @param {Cell} cell of the board, where one of its decks lies */
  takeBy(cell) {
    this.grip = this.pose.cells.find((deck) => isSame(this.#laid(deck), cell)) ?? this.grip;
  }

  /** @returns {Ship} */
  toShip() {
    const vital = this.corner && this.pose.vital && this.#laid(this.pose.vital);
    return { name: this.kind.name, cells: this.cells, vital };
  }

  /** @param {Cell | undefined} cell where the grip goes, as far as the edges allow */
  moveTo(cell) {
    const { columns, rows, isTorus } = this.geometry;
    this.pivot = undefined;
    this.byHand = true;
    this.corner = cell && this.geometry.shifted([0, 0], this.grip, cell);
    if (this.corner && !isTorus) {
      this.corner[1] = Math.max(0, Math.min(this.corner[1], rows - boxOf(this.pose.cells).height));
      // Among hexagons the box round the decks depends on the row.
      const { corner, width } = boxOf(this.cells);
      this.corner[0] += Math.max(0, Math.min(corner[0], columns - width)) - corner[0];
    }
  }

  /** @param {Ship} ship whose place and pose it takes */
  layAs({ cells, vital }) {
    const wanted = String([inReadingOrder(cells), vital]);
    for (const pose of this.kind.poses) {
      // Across a seam, any deck may be the pose's first.
      for (const first of this.geometry.isTorus ? cells : inReadingOrder(cells).slice(0, 1)) {
        this.pose = pose;
        this.grip = middleOf(pose);
        this.corner = this.geometry.shifted([0, 0], pose.cells[0] ?? [0, 0], first);
        if (String([this.cells, this.toShip().vital]) === wanted) {
          return;
        }
      }
    }
  }

  /** @param {Reposing} how */
  repose(how) {
    const pivot = this.pivot ?? (this.corner && this.#laid(this.grip));
    const { width, height } = boxOf(this.pose.cells);
    const next = this.kind.poses[this.pose[how]] ?? this.pose;
    if (next !== this.pose) {
      const [column, row] = this.grip;
      /** @type {Record<Reposing, Cell>} */
      const grips = {
        turned: [height - 1 - row, column],
        mirrored: [width - 1 - column, row],
        reshaped: middleOf(next),
      };
      this.grip = this.geometry.isHex ? middleOf(next) : grips[how];
      this.pose = next;
      this.moveTo(pivot);
      this.pivot = pivot;
    }
  }
}

/**
 * @param {Pose} pose
 * @returns {Cell}
 */
function middleOf(pose) {
  const { width, height } = boxOf(pose.cells);
  return [Math.floor((width - 1) / 2), Math.floor((height - 1) / 2)];
}

export class Draft {
  /** @type {Piece[]} */
  pieces = [];
  /** @type {Extra[]} */
  extras = [];
  extrasByHand = false;
  #geometry;

  /**
   * @param {Side} side
   * @param {Geometry} geometry of the board
   */
  constructor(side, geometry) {
    this.#geometry = geometry;
    /** @type {Kind} */
    const mine = {
      name: "mine",
      count: side.mines,
      poses: [{ cells: [[0, 0]], turned: 0, mirrored: 0, reshaped: 0 }],
      isMine: true,
    };
    /** @type {Kind[]} */
    this.kinds = [...side.classes.map((ships) => ({ ...ships })), ...(side.mines > 0 ? [mine] : [])];
  }

  /**
   * Takes the numbers of ships and mines that the extras allow.
   * @param {FleetVerdict} verdict
   * @returns whether any has changed
   */
  allow({ ships, mines }) {
    const counts = new Map(Object.entries(ships));
    const before = String(this.kinds.map(({ count }) => count));
    for (const kind of this.kinds) {
      kind.count = kind.isMine ? mines : (counts.get(kind.name) ?? 0);
    }
    return String(this.kinds.map(({ count }) => count)) !== before;
  }

  /** @param {Kind} kind */
  left(kind) {
    return Math.max(0, kind.count - this.pieces.filter((piece) => piece.kind === kind).length);
  }

  /** The first kind of which some are still in the dock. */
  nextKind() {
    return this.kinds.find((kind) => this.left(kind) > 0);
  }

  /** @param {Kind} kind */
  add(kind) {
    const piece = new Piece(kind, this.#geometry);
    this.pieces.push(piece);
    return piece;
  }

  /** @param {Piece | undefined} piece */
  remove(piece) {
    this.pieces = this.pieces.filter((other) => other !== piece);
  }

  /** @param {Cell} cell */
  pieceAt(cell) {
    return this.pieces.findLast((piece) => includes(piece.cells, cell));
  }

  /** @returns {Snapshot} */
  snapshot() {
    const byHand = this.pieces.filter((piece) => piece.byHand).map((piece) => String(piece.cells));
    return { fleet: this.toFleet(), byHand: this.extrasByHand ? [...byHand, EXTRAS] : byHand };
  }

  /** @returns {Fleet} */
  toFleet(pieces = this.pieces) {
    const placed = pieces.filter((piece) => piece.corner);
    const left = this.pieces.filter((piece) => !pieces.includes(piece)).flatMap((piece) => piece.cells);
    return {
      ships: placed.filter((piece) => !piece.kind.isMine).map((piece) => piece.toShip()),
      mines: placed.filter((piece) => piece.kind.isMine).flatMap((piece) => piece.cells),
      extras: this.extras.filter(({ cell }) => !cell || !includes(left, cell)),
    };
  }

  /** @param {Snapshot} snapshot */
  load({ fleet: { ships, mines, extras = [] }, byHand }) {
    this.pieces = [];
    this.extras = extras;
    this.extrasByHand = byHand.includes(EXTRAS);
    for (const kind of this.kinds) {
      /** @type {Ship[]} */
      const ofKind = kind.isMine
        ? mines.map((cell) => ({ cells: [cell] }))
        : ships.filter(({ name }) => name === kind.name);
      for (const ship of ofKind) {
        const { cells } = ship;
        const piece = this.add(kind);
        piece.layAs(ship);
        piece.byHand = byHand.includes(String(cells));
      }
    }
  }
}
