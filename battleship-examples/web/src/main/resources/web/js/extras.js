/** @import {Board} from "./board.js" */
/** @import {Draft} from "./draft.js" */
/** @import {FleetEditor} from "./fleet-editor.js" */
/** @import {Cell, Extra, State} from "./types.js" */
import { includes, nameOf } from "./cells.js";
import { html, onKey, part } from "./dom.js";
import { named, say } from "./language.js";
import { announce, report } from "./messages.js";
import { withNames } from "./words.js";

/** What added rules let a player buy or hide with the fleet. The server says what is on offer. */
export class Extras {
  #list;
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

  /**
   * @param {HTMLElement} section
   * @param {Board} board
   * @param {Draft} draft
   * @param {FleetEditor} editor
   * @param {State} state
   */
  constructor(section, board, draft, editor, state) {
    this.#list = part(section, "ul");
    this.#board = board;
    this.#draft = draft;
    this.#editor = editor;
    this.#state = state;
    const sentences = state.fleetRules ?? [];
    section.hidden = sentences.length === 0;
    part(section, "p").textContent = withNames(sentences.join(" "), state.rules);
    const { onActivate } = board;
    board.onActivate = (cell, press) =>
      this.#held && !editor.locked ? this.#hide(this.#held, cell) : onActivate(cell, press);
    onKey(section, "Escape", () => this.#hold(undefined));
  }

  /** @param {Extra[]} offers */
  offer(offers) {
    this.#offers = offers;
    this.#hold(offers.some(({ name }) => name === this.#held) ? this.#held : undefined);
  }

  /** @param {string | undefined} name */
  #hold(name) {
    this.#held = name;
    this.#board.highlight("offered", name ? this.#cellsFor(name) : []);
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
    const words = html("span", {}, `${named(name)} `, html("b", { "aria-live": "polite" }));
    return html(
      "li",
      { "data-extra": name },
      words,
      tool("less", "−", () => this.#remove(name)),
      tool("more", "+", () => this.#add(name)),
    );
  }
}
