/** @import {Board} from "./board.js" */
/** @import {Draft, Kind, Piece, Reposing, Snapshot} from "./draft.js" */
/** @import {Cell, Headings, Pose} from "./types.js" */
import { boxOf, namesOf } from "./cells.js";
import { html, setPressed } from "./dom.js";
import { followPress, preventFlings } from "./drag.js";
import { isUnnamed, named, say } from "./language.js";
import { announce } from "./messages.js";
import { pictureOfMine, pictureOfShip } from "./ship-art.js";

/** Moves pieces between the dock and the board, by pointer or by keyboard. */
export class FleetEditor {
  onChange = () => {};
  /** Whether the fleet has been sent, so that it must stay as it is. */
  locked = false;

  #draft;
  #board;
  #dock;
  #headings;
  /** @type {Map<Kind, {button: HTMLButtonElement, caption: HTMLElement}>} */
  #buttons = new Map();
  /** @type {Piece | undefined} follows the pointer or the focus until it is dropped */
  #held;
  /** @type {Piece | undefined} what turning and mirroring apply to */
  #selected;
  #dragging = false;
  /** @type {Snapshot} the draft when last nothing was held */
  settled;
  /** @type {Snapshot[]} */
  #earlier = [];

  /**
   * @param {Draft} draft
   * @param {Board} board
   * @param {HTMLElement} dock
   * @param {Headings} headings
   */
  constructor(draft, board, dock, headings) {
    this.#draft = draft;
    this.#board = board;
    this.#dock = dock;
    this.#headings = headings;
    this.settled = draft.snapshot();
    dock.append(...draft.kinds.map((kind) => this.#dockButton(kind)));
    board.onPoint = (cell) => cell && !this.#dragging && this.#carryTo(cell);
    board.onActivate = (cell, { byKeyboard }) => this.locked || this.#activate(cell, byKeyboard);
    board.element.addEventListener("pointerdown", (press) => {
      const cell = board.cellOf(press.target);
      if (cell && !this.locked && (this.#held || draft.pieceAt(cell))) {
        this.#drag(press, () => this.#held ?? this.#lift(cell));
      }
    });

    preventFlings(board.element);
    preventFlings(dock);
    board.element.addEventListener("keydown", ({ key }) => {
      if ((key === "Delete" || key === "Backspace") && !this.locked) {
        this.#sendToDock(this.#held ?? draft.pieceAt(board.cursor));
      }
    });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Reposing} how */
  repose(how) {
    const piece = this.#selected;
    if (piece && !this.locked) {
      piece.repose(how);
      announce(this.#describe(piece));
      this.redraw();
    }
  }

  /** @param {Snapshot} snapshot replaces all that is on the board */
  load(snapshot) {
    this.#held = undefined;
    this.#selected = undefined;
    this.#draft.load(snapshot);
    this.redraw();
  }

  undo() {
    const snapshot = this.locked ? undefined : this.#earlier.pop();
    if (snapshot) {
      this.settled = snapshot;
      this.load(snapshot);
    }
  }

  /** Returns a piece that was taken and not dropped to where it came from, be that the board or the dock. */
  letGo() {
    if (this.#held) {
      announce(say("placing.returned", { ship: named(this.#held.kind.name) }));
      this.load(this.settled);
    }
  }

  drop() {
    const piece = this.#held;
    if (!piece?.corner) {
      return this.letGo();
    }
    this.#held = undefined;
    announce(say("placing.placed", { where: this.#describe(piece) }));
    this.redraw();
  }

  redraw() {
    if (!this.#held) {
      const snapshot = this.#draft.snapshot();
      if (outlineOf(snapshot) !== outlineOf(this.settled)) {
        this.#earlier.push(this.settled);
      }
      this.settled = snapshot;
    }
    const selected = String(this.#selected?.cells);
    const look = this.#held ? "held" : "selected";
    this.#board.showFleet(this.#draft.toFleet(), (cells) => (String(cells) === selected && !this.locked ? look : ""));
    this.#board.highlight(
      "occupied",
      this.#draft.pieces.flatMap((piece) => piece.cells),
    );
    for (const [kind, { button, caption }] of this.#buttons) {
      const isHeld = this.#held?.kind === kind;
      const left = this.#draft.left(kind) + (isHeld ? 1 : 0);
      caption.textContent = `×${left}`;
      button.setAttribute("aria-disabled", String(left === 0));
      setPressed(button, isHeld);
    }
    this.onChange();
  }

  /** @param {Kind} kind */
  #dockButton(kind) {
    const caption = html("span");
    const name = html("span", { class: isUnnamed(kind.name) ? "plain" : "" }, `${named(kind.name)} `);
    const button = html(
      "button",
      { type: "button" },
      pictureOfKind(kind, kind.poses[0]),
      html("span", {}, name, caption),
    );
    this.#buttons.set(kind, { button, caption });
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
      this.letGo();
      this.#held = this.#draft.left(kind) > 0 ? this.#draft.add(kind) : undefined;
      this.#selected = this.#held;
      this.redraw();
      announce(say(this.#held ? "placing.holding" : "placing.none-left", { ship: named(kind.name) }));
    }
    return this.#held;
  }

  /** @param {Cell} cell */
  #lift(cell) {
    const piece = this.#draft.pieceAt(cell);
    if (piece?.corner) {
      piece.takeBy(cell);
      piece.pivot = undefined;
      this.#held = piece;
      this.#selected = piece;
      announce(say("placing.holding", { ship: named(piece.kind.name) }));
      this.redraw();
    }
    return piece;
  }

  /** @param {Cell | undefined} cell */
  #carryTo(cell) {
    const piece = this.#held;
    // Pointing at where a piece was turned must not forget that place.
    if (piece && !(cell && String(cell) === String(piece.pivot))) {
      const before = String(piece.corner);
      piece.moveTo(cell);
      if (String(piece.corner) !== before) {
        this.redraw();
      }
    }
  }

  /** @param {Piece | undefined} piece */
  #sendToDock(piece) {
    if (piece) {
      this.#draft.remove(piece);
      this.#held = undefined;
      this.#selected = undefined;
      announce(say("placing.docked", { ship: named(piece.kind.name) }));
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
      this.drop();
    } else if (!byKeyboard) {
      const piece = this.#draft.pieceAt(cell);
      if (piece?.corner && !piece.pivot) {
        piece.takeBy(cell);
      }
      this.#selected = piece;
      this.repose("turned");
    } else if (!this.#lift(cell)) {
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
    let [x, y] = [press.clientX, press.clientY];
    const isFromDock = press.target instanceof Node && this.#dock.contains(press.target);
    /** @type {Parameters<typeof followPress>[1]} */
    const drag = {
      scroller: this.#board.element,
      start: () => {
        this.#dragging = true;
        const piece = grab();
        picture = piece && document.body.appendChild(pictureOfKind(piece.kind, piece.pose));
        picture?.classList.add("dragged");
      },
      move: (...point) => {
        [x, y] = point;
        const cell = this.#board.cellOf(document.elementFromPoint(x, y));
        this.#carryTo(cell);
        Object.assign(picture?.style ?? {}, { left: `${x}px`, top: `${y}px`, display: cell ? "none" : "" });
      },
      end: (cancelled) => {
        this.#dragging = false;
        picture?.remove();
        if (cancelled) {
          this.letGo();
        } else if (this.#dock.contains(document.elementFromPoint(x, y))) {
          this.#sendToDock(this.#held);
        } else {
          this.drop();
        }
      },
    };
    followPress(press, drag, isFromDock ? this.#dock : undefined);
  }

  /** @param {Piece} piece */
  #describe({ kind, cells, pose }) {
    const { width, height } = boxOf(pose.cells);
    const values = { ship: named(kind.name), cells: namesOf(cells, this.#headings), width, height };
    return say(cells.length > 0 ? "placing.at" : "placing.size", values);
  }
}

/** @type {(snapshot: Snapshot) => string} the same for the same pieces in any order */
const outlineOf = ({ fleet }) =>
  String([...fleet.ships, ...fleet.mines, ...(fleet.extras ?? [])].map((piece) => JSON.stringify(piece)).sort());

/**
 * @param {Kind} kind
 * @param {Pose} pose
 */
function pictureOfKind({ name, isMine }, pose) {
  return isMine ? pictureOfMine() : pictureOfShip({ ...pose, name });
}
