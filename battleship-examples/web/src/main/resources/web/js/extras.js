/** @import {Seat} from "./api.js" */
/** @import {Board} from "./board.js" */
/** @import {Draft} from "./draft.js" */
/** @import {FleetEditor} from "./fleet-editor.js" */
/** @import {Cell, Extra, FleetVerdict, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { includes, nameOf } from "./cells.js";
import { html, onKey, part } from "./dom.js";
import { named, say } from "./language.js";
import { announce, report } from "./messages.js";
import { withNames } from "./words.js";

/** What added rules let a player buy or hide with the fleet. The server says what is on offer. */
export class Extras {
  #list;
  #budget;
  #showArea;
  #board;
  #draft;
  #editor;
  #state;
  /** @type {Extra[]} */
  #offers = [];
  /** @type {Set<string>} all that was ever on offer, so that a row stays where it is */
  #names = new Set();
  /** @type {string | undefined} the extra that the next cell gets */
  #held;
  /** @type {Cell | undefined} */
  #pointed;
  /** @type {Map<string | undefined, number>} also of what is no longer on offer */
  #prices = new Map();

  /**
   * @param {HTMLElement} section
   * @param {Seat} seat
   * @param {Board} board
   * @param {Draft} draft
   * @param {FleetEditor} editor
   * @param {State} state
   */
  constructor(section, seat, board, draft, editor, state) {
    this.#list = part(section, "ul");
    this.#budget = part(section, ".budget");
    this.#board = board;
    this.#draft = draft;
    this.#editor = editor;
    this.#state = state;
    const sentences = state.fleetRules ?? [];
    section.hidden = sentences.length === 0;
    part(section, ".hint").textContent = withNames(sentences.join(" "), state.rules);
    this.#showArea = latestOnly(
      async () => {
        const [name, cell] = [this.#held, this.#pointed];
        return name && cell ? (await seat.checkFleet({ ships: [], mines: [], extras: [{ name, cell }] })).defended : [];
      },
      (area) => board.highlight("covered", area),
      report,
    );
    const { onActivate, onPoint } = board;
    board.onPoint = (cell) => {
      this.#pointed = cell;
      this.#showArea();
      onPoint(cell);
    };
    board.onActivate = (cell, press) =>
      this.#held && !editor.locked ? this.#hide(this.#held, cell) : onActivate(cell, press);
    onKey(section, "Escape", () => this.#hold(undefined));
  }

  /** @param {FleetVerdict} verdict */
  show({ offers, defended, budget, prices }) {
    this.#board.highlight("defended", defended);
    this.#budget.textContent = budget === undefined ? "" : say("extras.budget", { count: budget });
    this.#prices = new Map([...this.#prices, ...Object.entries(prices)]);
    this.#offers = offers;
    this.#hold(offers.some(({ name }) => name === this.#held) ? this.#held : undefined);
  }

  /** @param {string | undefined} name */
  #hold(name) {
    this.#held = name;
    this.#board.highlight("offered", name ? this.#cellsFor(name) : []);
    this.#showArea();
    this.#redraw();
  }

  /** @param {string} name */
  #cellsFor(name) {
    return this.#offers.flatMap((offer) => (offer.name === name && offer.cell ? [offer.cell] : []));
  }

  /**
   * @param {string} name
   * @param {Cell} cell
   */
  #hide(name, cell) {
    if (!includes(this.#cellsFor(name), cell)) {
      return report(say("extras.not-there", { name: named(name) }));
    }
    this.#hold(undefined);
    this.#change([...this.#draft.extras, { name, cell }]);
  }

  /** @param {string} name */
  #add(name) {
    if (this.#cellsFor(name).length > 0) {
      this.#editor.letGo();
      this.#hold(this.#held === name ? undefined : name);
      announce(this.#held ? say("extras.choose", { name: named(name) }) : "");
    } else if (this.#offers.some((offer) => offer.name === name)) {
      this.#change([...this.#draft.extras, { name }]);
    }
  }

  /** @param {string} name */
  #remove(name) {
    const last = this.#draft.extras.findLastIndex((extra) => extra.name === name);
    this.#change(this.#draft.extras.filter((_, at) => at !== last));
  }

  /** @param {Extra[]} extras */
  #change(extras) {
    this.#editor.letGo();
    this.#draft.extras = extras;
    this.#draft.extrasByHand = extras.length > 0;
    this.#editor.redraw();
    this.#redraw();
  }

  #redraw() {
    for (const { name } of [...this.#offers, ...this.#draft.extras]) {
      if (!this.#names.has(name)) {
        this.#names.add(name);
        this.#list.append(this.#row(name));
      }
    }
    for (const row of this.#list.querySelectorAll("li")) {
      const name = row.dataset.extra;
      const owned = this.#draft.extras.filter((extra) => extra.name === name);
      const cells = owned.flatMap(({ cell }) => (cell ? nameOf(cell, this.#state) : []));
      part(row, "b").textContent = this.#held === name ? say("extras.where") : cells.join(" ") || `×${owned.length}`;
      const price = this.#prices.get(name);
      part(row, "small").textContent = price ? say("price", { count: price }) : "";
      part(row, ".less").setAttribute("aria-disabled", String(owned.length === 0));
      part(row, ".more").setAttribute("aria-disabled", String(!this.#offers.some((offer) => offer.name === name)));
    }
  }

  /** @param {string} name */
  #row(name) {
    /** @type {(kind: string, sign: string, action: () => void) => HTMLElement} */
    const tool = (kind, sign, action) => {
      const label = say(`extras.${kind}`, { name: named(name) });
      const element = html("button", { type: "button", class: kind, "aria-label": label }, sign);
      element.addEventListener("click", action);
      return element;
    };
    const words = html("span", {}, `${named(name)} `, html("b", { "aria-live": "polite" }), html("small"));
    return html(
      "li",
      { "data-extra": name },
      words,
      tool("less", "−", () => this.#remove(name)),
      tool("more", "+", () => this.#add(name)),
    );
  }
}
