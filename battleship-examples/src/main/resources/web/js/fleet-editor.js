/** @import {Board} from "./board.js" */
/** @import {Draft, Kind, Piece} from "./draft.js" */
/** @import {Cell, Fleet, Pose} from "./types.js" */
import { boxOf, minus, nameOf } from "./cells.js";
import { html } from "./dom.js";
import { followPress } from "./drag.js";
import { announce } from "./messages.js";
import { drawMine, drawShip, pictureOf } from "./ship-art.js";

/** Moves pieces between the dock and the board, by pointer or by keyboard. */
export class FleetEditor {
  onChange = () => {};

  #draft;
  #board;
  #columns;
  /** @type {Map<Kind, {button: HTMLButtonElement, caption: HTMLElement}>} */
  #dock = new Map();
  /** @type {Piece | undefined} follows the pointer or the focus until it is dropped */
  #held;
  /** @type {Piece | undefined} what turning and mirroring apply to */
  #selected;
  #dragging = false;

  /**
   * @param {Draft} draft
   * @param {Board} board
   * @param {HTMLElement} dock
   * @param {string[]} columns
   */
  constructor(draft, board, dock, columns) {
    this.#draft = draft;
    this.#board = board;
    this.#columns = columns;
    dock.append(...draft.kinds.map((kind) => this.#dockButton(kind)));
    board.onPoint = (cell) => cell && !this.#dragging && this.#carryTo(cell);
    board.onActivate = (cell, byKeyboard) => this.#activate(cell, byKeyboard);
    board.element.addEventListener("pointerdown", (press) => {
      const cell = board.cellOf(press.target);
      if (cell && (this.#held || draft.pieceAt(cell))) {
        this.#drag(press, () => this.#held ?? this.#lift(cell));
      }
    });
    // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    for (const source of [board.element, dock]) {
      source.addEventListener("touchmove", (move) => this.#dragging && move.cancelable && move.preventDefault(), {
        passive: false,
      });
    }
    board.element.addEventListener("keydown", ({ key }) => {
      if (key === "Delete" || key === "Backspace" || (key === "Escape" && this.#held)) {
        this.#sendBack(this.#held ?? draft.pieceAt(board.cursor));
      }
    });
  }

  /** @param {"turned" | "mirrored"} how */
  repose(how) {
    const piece = this.#selected;
    if (piece) {
      piece.repose(how);
      announce(`${this.#describe(piece)}, ${how}.`);
      this.redraw();
    }
  }

  /** @param {Fleet} fleet replaces all that is on the board */
  load(fleet) {
    this.#held = undefined;
    this.#selected = undefined;
    this.#draft.load(fleet);
    this.redraw();
  }

  /** Returns a piece that was taken and not dropped to the dock. */
  letGo() {
    this.#sendBack(this.#held);
  }

  redraw() {
    const selected = String(this.#selected?.cells);
    const look = this.#held ? "held" : "selected";
    this.#board.showFleet(this.#draft.toFleet(), (cells) => (String(cells) === selected ? look : ""));
    this.#board.highlight(
      "occupied",
      this.#draft.pieces.flatMap((piece) => piece.cells),
    );
    for (const [kind, { button, caption }] of this.#dock) {
      const isHeld = this.#held?.kind === kind;
      const left = this.#draft.left(kind) + (isHeld ? 1 : 0);
      caption.textContent = `${kind.name} ×${left}`;
      button.setAttribute("aria-disabled", String(left === 0));
      button.setAttribute("aria-pressed", String(isHeld));
    }
    this.onChange();
  }

  /** @param {Kind} kind */
  #dockButton(kind) {
    const caption = html("span");
    const button = html("button", { type: "button" }, pictureOfKind(kind, kind.poses[0]), caption);
    this.#dock.set(kind, { button, caption });
    button.addEventListener("pointerdown", (press) => this.#drag(press, () => this.#take(kind)));
    button.addEventListener("click", (click) => {
      const byKeyboard = click.detail === 0;
      if (this.#take(kind) && byKeyboard) {
        this.#board.focus();
      }
    });
    return button;
  }

  /** @param {Kind} kind */
  #take(kind) {
    if (this.#held?.kind !== kind) {
      this.#draft.remove(this.#held);
      this.#held = this.#draft.left(kind) > 0 ? this.#draft.add(kind) : undefined;
      this.#selected = this.#held;
      this.redraw();
      announce(this.#held ? `Holding ${kind.name}.` : `No ${kind.name} is left to place.`);
    }
    return this.#held;
  }

  /** @param {Cell} cell */
  #lift(cell) {
    this.#held = this.#select(cell);
    this.redraw();
    return this.#held;
  }

  /** @param {Cell} cell */
  #select(cell) {
    const piece = this.#draft.pieceAt(cell);
    if (piece?.corner) {
      piece.grip = minus(cell, piece.corner);
    }
    this.#selected = piece;
    return piece;
  }

  /** @param {Cell | undefined} cell */
  #carryTo(cell) {
    const before = String(this.#held?.corner);
    this.#held?.moveTo(cell);
    if (String(this.#held?.corner) !== before) {
      this.redraw();
    }
  }

  #drop() {
    const piece = this.#held;
    if (!piece?.corner) {
      return this.#sendBack(piece);
    }
    this.#held = undefined;
    announce(`Placed ${this.#describe(piece)}.`);
    this.redraw();
  }

  /** @param {Piece | undefined} piece */
  #sendBack(piece) {
    if (piece) {
      this.#draft.remove(piece);
      this.#held = undefined;
      this.#selected = undefined;
      announce(`${piece.kind.name} is back in the shipyard.`);
      this.redraw();
    }
  }

  /**
   * @param {Cell} cell
   * @param {boolean} byKeyboard
   */
  #activate(cell, byKeyboard) {
    if (this.#held) {
      this.#carryTo(cell);
      this.#drop();
    } else if (!byKeyboard) {
      this.#select(cell);
      this.repose("turned");
    } else if (this.#lift(cell)) {
      announce(`Holding ${this.#selected?.kind.name}.`);
    } else {
      // Enter on open water brings the next piece, which saves a trip to the dock for each.
      const kind = this.#draft.nextKind();
      if (kind && this.#take(kind)) {
        this.#carryTo(cell);
      }
    }
  }

  /**
   * @param {PointerEvent} press
   * @param {() => Piece | undefined} grab
   */
  #drag(press, grab) {
    /** @type {SVGElement | undefined} shows the piece while it is not over the board */
    let picture;
    followPress(press, {
      start: () => {
        this.#dragging = true;
        const piece = grab();
        picture = piece && document.body.appendChild(pictureOfKind(piece.kind, piece.pose));
        picture?.classList.add("dragged");
      },
      move: (x, y) => {
        const cell = this.#board.cellOf(document.elementFromPoint(x, y));
        this.#carryTo(cell);
        Object.assign(picture?.style ?? {}, { left: `${x}px`, top: `${y}px`, display: cell ? "none" : "" });
      },
      end: () => {
        this.#dragging = false;
        picture?.remove();
        this.#drop();
      },
    });
  }

  /** @param {Piece} piece */
  #describe({ kind, cells, pose }) {
    const { width, height } = boxOf(pose.cells);
    const place = cells.map((cell) => nameOf(cell, this.#columns)).join(" ");
    return `${kind.name} ${place ? `on ${place}` : `${width} wide and ${height} high`}`;
  }
}

/**
 * @param {Kind} kind
 * @param {Pose} pose
 */
function pictureOfKind(kind, pose) {
  return pictureOf(kind.isMine ? drawMine([0, 0]) : drawShip(pose), pose.cells);
}
