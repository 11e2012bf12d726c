/** @import {Cell, Fleet, Headings} from "./types.js" */
import { clamped, isSame, nameOf, plus } from "./cells.js";
import { html, setVariables, svg } from "./dom.js";
import { Geometry } from "./geometry.js";
import { initialsOf, named, say } from "./language.js";
import { drawMine, drawSeaLines, drawShip } from "./ship-art.js";
import { Viewport } from "./viewport.js";

/** @typedef {"latest" | "scanned" | "revealed" | "covered" | "chosen" | "illegal" | "occupied" | "best" | "offered" | "barred" | "defended"} Highlight */
/** @typedef {{byKeyboard: boolean, repeated: boolean}} Press repeated is the second click of a double one */
/** @typedef {"clue" | "pencil" | "aim" | "extra"} Layer */
/** @typedef {{cell: Cell, figure: string, words: string}} Note a figure to draw in a cell, and what it means */

/** @type {Record<string, string>} the server's signs, by the names that the styles and the texts use */
export const MARKS = {
  o: "miss",
  n: "near-miss",
  x: "hit",
  X: "sunk",
  "?": "fired",
  ".": "dot",
  "!": "spent-mine",
  "^": "island",
  "=": "found",
  ":": "stale",
};

/** @type {Highlight[]} */
const SPOKEN_HIGHLIGHTS = [
  "chosen",
  "covered",
  "scanned",
  "revealed",
  "illegal",
  "best",
  "offered",
  "barred",
  "defended",
];
/** The marks of cells that may still be shot. */
const OPEN_MARKS = ["", "found", "stale"];

const PAGE_ROWS = 10;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** One grid. It draws what it is given and reports where the player points; it is one stop for the Tab key. */
export class Board {
  /** @type {(cell: Cell, press: Press) => void} */
  onActivate = () => {};
  /** @type {(cell: Cell | undefined) => void} */
  onPoint = () => {};
  /** @type {Cell} the cell that has, or would get, the focus */
  cursor = [0, 0];

  #width;
  #cells;
  #viewport;
  #ships = svg("g");
  #effects = html("div", { class: "effects", "aria-hidden": "true" });
  /** @type {Map<Element | undefined, string>} */
  #contents = new Map();
  /** @type {Map<Highlight, HTMLElement[]>} */
  #highlights = new Map();
  /** @type {Record<Layer, Map<Element | undefined, Note>>} */
  #notes = { clue: new Map(), pencil: new Map(), aim: new Map(), extra: new Map() };

  /**
   * @param {HTMLElement} frame
   * @param {string} label
   * @param {Headings} headings
   */
  constructor(frame, label, headings) {
    const { columns, rows } = headings;
    const height = rows.length;
    this.#width = columns.length;
    this.geometry = new Geometry(headings.board, columns.length, height);
    const { width: across, height: down, isHex, isTorus } = this.geometry;
    this.#cells = Array.from({ length: height }, (_, row) =>
      columns.map((_, column) => {
        const place = { "data-column": column, "data-row": row, "data-cell": nameOf([column, row], headings) };
        return html("div", { class: "cell", role: "gridcell", tabindex: column + row === 0 ? 0 : -1, ...place });
      }),
    );
    /** @type {(role: string, text: string | Node) => HTMLElement} */
    const heading = (role, text) => html("div", { class: "heading", role }, text);
    const viewBox = `0 0 ${across} ${down}`;
    const grid = html(
      "div",
      {
        class: "grid",
        role: "grid",
        "aria-label": isHex || isTorus ? `${label}. ${say(isHex ? "board.hex" : "board.torus")}` : label,
      },
      svg("svg", { class: "sea", viewBox, "aria-hidden": "true" }, drawSeaLines(this.geometry), this.#ships),
      html(
        "div",
        { class: "row headings", role: "row" },
        ...[html("span", { class: "unseen" }, say("board.row")), ...columns].map((text) =>
          heading("columnheader", text),
        ),
      ),
      ...this.#cells.map((cells, row) =>
        html(
          "div",
          { class: row % 2 === 1 ? "row even" : "row", role: "row" },
          heading("rowheader", rows[row] ?? ""),
          ...cells,
        ),
      ),
      this.#effects,
    );
    this.element = html("div", { class: `board ${headings.board?.toLowerCase() ?? ""}` }, grid);
    setVariables(this.element, { columns: across, rows: down });
    this.#viewport = new Viewport(frame, this.element);
    this.#listen(grid);
  }

  /** @param {HTMLElement} grid */
  #listen(grid) {
    /** @type {Cell} */
    let clicked = [-1, -1];
    grid.addEventListener("click", (event) => {
      const cell = this.cellOf(event.target);
      if (cell) {
        this.onActivate(cell, { byKeyboard: false, repeated: event.detail > 1 && isSame(cell, clicked) });
        clicked = cell;
      }
    });
    grid.addEventListener("focusin", (event) => {
      this.#setCursor(this.cellOf(event.target) ?? this.cursor);
      this.onPoint(this.cursor);
    });
    grid.addEventListener("mouseover", (event) => this.onPoint(this.cellOf(event.target)));
    grid.addEventListener("mouseleave", () => this.onPoint(undefined));
    grid.addEventListener("keydown", (event) => {
      const step = this.#stepFor(event.key);
      if (step && !event.altKey && !event.metaKey) {
        event.preventDefault();
        const { columns, rows, isTorus } = this.geometry;
        const wraps = isTorus && event.key.startsWith("Arrow");
        this.focus(
          wraps
            ? this.geometry.shifted(step, [0, 0], this.cursor)
            : clamped(plus(this.cursor, step), [columns - 1, rows - 1]),
        );
      } else if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        this.onActivate(this.cursor, { byKeyboard: true, repeated: event.repeat });
      }
    });
  }

  /** @param {string} key */
  #stepFor(key) {
    const width = this.#width;
    /** @type {Record<string, Cell>} */
    const steps = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
      Home: [-width, 0],
      End: [width, 0],
      PageUp: [0, -PAGE_ROWS],
      PageDown: [0, PAGE_ROWS],
    };
    return steps[key];
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | undefined} its place, if it is a cell of this board
   */
  cellOf(target) {
    const isCell = target instanceof HTMLElement && target.matches(".cell") && this.element.contains(target);
    return isCell ? [Number(target.dataset.column), Number(target.dataset.row)] : undefined;
  }

  /** @param {Cell} cell */
  focus(cell = this.cursor) {
    this.#setCursor(cell);
    this.#at(cell)?.focus({ preventScroll: true });
    this.#at(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Cell} cell */
  #setCursor(cell) {
    this.#at(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.#at(cell)?.setAttribute("tabindex", "0");
  }

  /** @param {Cell[] | undefined} targets the only unmarked cells that are not barred; without them none is */
  showTargets(targets) {
    const allowed = new Set(targets?.map(String));
    /** @type {Cell[]} */
    const barred = [];
    this.#forEachCell((element, column, row) => {
      if (targets && OPEN_MARKS.includes(element.dataset.mark ?? "") && !allowed.has(String([column, row]))) {
        barred.push([column, row]);
      }
    });
    this.highlight("barred", barred);
  }

  /** @param {string[]} marks */
  showMarks(marks) {
    this.#forEachCell((element, column, row) => {
      const mark = MARKS[marks[row]?.[column] ?? ""] ?? "";
      if (element.dataset.mark !== mark) {
        element.dataset.mark = mark;
        this.#label(element);
      }
    });
  }

  /**
   * Draws ships and mines under the marks, so show those first.
   * @param {Fleet} fleet
   * @param {(cells: Cell[]) => string} lookOf extra classes for a ship
   */
  showFleet({ ships, mines, extras = [] }, lookOf = () => "") {
    this.showNotes(
      "extra",
      extras.flatMap(({ name, cell }) => (cell ? { cell, figure: initialsOf(name), words: named(name) } : [])),
    );
    /** @type {(cell: Cell) => boolean} */
    const isSunk = (cell) => this.#at(cell)?.dataset.mark === "sunk";
    const liveMines = mines.filter((cell) => this.#at(cell)?.dataset.mark !== "spent-mine");
    this.#ships.replaceChildren(
      ...ships.map((ship) => drawShip(ship, ship.cells.every(isSunk) ? "wreck" : lookOf(ship.cells), this.geometry)),
      ...liveMines.map((cell) => drawMine(cell, this.geometry)),
    );
    const before = this.#contents;
    this.#contents = new Map(liveMines.map((cell) => [this.#at(cell), named("mine")]));
    for (const { cells, name = "ship", vital } of ships) {
      const ship = this.geometry.crossesSeam(cells) ? `${named(name)}, ${say("mark.across-seam")}` : named(name);
      for (const cell of cells) {
        this.#contents.set(this.#at(cell), String(cell) === String(vital) ? `${ship}, ${say("mark.vital")}` : ship);
      }
    }
    for (const element of new Set([...before.keys(), ...this.#contents.keys()])) {
      this.#label(element);
    }
  }

  /**
   * Gives a highlight to these cells and takes it from all others.
   * @param {Highlight} highlight
   * @param {Cell[]} cells
   */
  highlight(highlight, cells) {
    /** @type {Set<HTMLElement>} */
    const elements = new Set(cells.flatMap((cell) => this.#at(cell) ?? []));
    for (const element of [...(this.#highlights.get(highlight) ?? []), ...elements]) {
      element.classList.toggle(highlight, elements.has(element));
      this.#label(element);
    }
    this.#highlights.set(highlight, [...elements]);
  }

  /**
   * Replaces the figures of one layer: those of the answers, of the pencil, or of an aim.
   * @param {Layer} layer
   * @param {Note[]} notes
   */
  showNotes(layer, notes) {
    const before = this.#notes[layer];
    this.#notes[layer] = new Map(notes.map((note) => [this.#at(note.cell), note]));
    for (const element of new Set([...before.keys(), ...this.#notes[layer].keys()])) {
      const note = this.#notes[layer].get(element);
      element?.querySelector(`.${layer}`)?.remove();
      if (note) {
        element?.append(html("span", { class: layer, "data-figure": note.figure }));
      }
      this.#label(element);
    }
  }

  /** @param {number[][] | undefined} chances of a ship, by row and column; shown on unmarked cells */
  showHeat(chances) {
    /** @type {Map<HTMLElement, number>} */
    const shown = new Map();
    this.#forEachCell((element, column, row) => {
      const chance = chances?.[row]?.[column];
      if (chance !== undefined && OPEN_MARKS.includes(element.dataset.mark ?? "")) {
        shown.set(element, chance);
      } else if (element.dataset.chance) {
        delete element.dataset.chance;
        this.#label(element);
      }
    });
    const highest = Math.max(...shown.values(), Number.MIN_VALUE);
    for (const [element, chance] of shown) {
      element.dataset.chance = `${Math.round(chance * 100)}%`;
      // Bent, so that the best cells stand out from the merely possible.
      setVariables(element, { heat: (chance / highest) ** 1.5 });
      this.#label(element);
    }
  }

  /**
   * @param {Cell} cell
   * @param {string} outcome
   */
  flash(cell, outcome) {
    // A hidden tab runs no animations, and would play them all at once when it is shown again.
    if (reducedMotion.matches || document.hidden) {
      return;
    }
    const flash = html("div", { class: `flash ${outcome.toLowerCase()}` });
    const [x, y] = this.geometry.centreOf(cell);
    setVariables(flash, { column: x - 0.5, row: y - 0.5 });
    flash.addEventListener("animationend", () => flash.remove());
    this.#effects.append(flash);
  }

  /** @param {Cell} cell comes into view on a large board */
  reveal(cell) {
    const element = this.#at(cell);
    if (element) {
      this.#viewport.reveal(element);
    }
  }

  /** @param {Cell} cell */
  #at([column, row]) {
    return this.#cells[row]?.[column];
  }

  /** @param {(element: HTMLElement, column: number, row: number) => void} action */
  #forEachCell(action) {
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, element] of cells.entries()) {
        action(element, column, row);
      }
    }
  }

  /** @param {Element | undefined} element */
  #label(element) {
    if (element instanceof HTMLElement) {
      const { cell, mark, chance } = element.dataset;
      const highlights = SPOKEN_HIGHLIGHTS.filter((highlight) => element.classList.contains(highlight));
      const notes = Object.values(this.#notes).map((layer) => layer.get(element)?.words);
      const words = [
        cell,
        this.#contents.get(element),
        mark && say(`mark.${mark}`),
        ...notes,
        chance,
        ...highlights.map((name) => say(`mark.${name}`)),
      ];
      element.setAttribute("aria-label", words.filter(Boolean).join(", "));
    }
  }
}
