// Three rows of slots. A thing is dragged to its slot, or chosen and then put there by a tap or by Enter.

import { html, setVariables } from "../../js/dom.js";
import { followPress } from "../../js/drag.js";
import { say } from "../../js/language.js";
import { announce } from "../../js/messages.js";
import { armamentEffects, shipEffects, shipPicture } from "./armament.js";
import { actionButton, link, pips } from "./cards.js";
/** @import {Screen, Slot} from "./types.js" */
import { titled } from "./names.js";
import { picture } from "./pictures.js";
import { take } from "./session.js";

/** @typedef {{id: string, art: HTMLElement, title: (Node | string)[], effects: Node[]}} Item */

/** @type {Screen} */
export function fleet({ level, port }) {
  const captains = port.captains
    .filter(({ rank }) => rank > 0)
    .map(({ id, rank, ranks }) => ({
      id,
      art: picture("captains", id),
      title: [titled(id), pips("card.rank", rank, ranks.length)],
      effects: armamentEffects(ranks[rank - 1]),
    }));
  const ships = port.ships
    .filter(({ owned }) => owned)
    .map((ship) => ({
      id: ship.id,
      art: shipPicture(ship),
      title: [titled(ship.id)],
      effects: shipEffects(ship),
    }));
  const equipment = port.equipment
    .filter(({ grade }) => grade > 0)
    .map(({ id, grade, grades }) => ({
      id,
      art: picture("things", id),
      title: [titled(id), pips("card.grade", grade, grades.length)],
      effects: armamentEffects(grades[grade - 1]),
    }));
  return [
    new Lineup("captains", "tavern", port.slots.captains, captains, level).element,
    new Lineup("ships", "shipyard", port.slots.ships, ships, level).element,
    new Lineup("equipment", "store", port.slots.equipment, equipment, level).element,
  ];
}

/** One row of slots, with its reserve. It is drawn anew after every step, so it only keeps what is chosen. */
class Lineup {
  /** @type {string | undefined} */
  #chosen;

  /**
   * @param {string} kind
   * @param {string} supplier the tab where more are had
   * @param {Slot[]} slots
   * @param {Item[]} items all that are owned
   * @param {number} level the player's
   */
  constructor(kind, supplier, slots, items, level) {
    const places = slots.map((slot, index) =>
      slot.level > level
        ? html("div", { class: "slot locked" }, say("fleet.locked", { level: slot.level }))
        : this.#slot(
            kind,
            index + 1,
            items.find(({ id }) => id === slot.item),
          ),
    );
    const spare = items.filter(({ id }) => !slots.some((slot) => slot.item === id)).map((item) => this.#reserved(item));
    this.element = html(
      "section",
      { class: "lineup", "data-kind": kind },
      html("h2", {}, say(`fleet.${kind}`)),
      html("div", { class: "slots" }, ...places),
      html(
        "div",
        { class: "reserve" },
        html("small", {}, say("fleet.reserve")),
        ...spare,
        link(`#${supplier}`, `${say(`tab.${supplier}`)} →`),
      ),
    );
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.#choose(undefined));
  }

  /**
   * @param {string} kind
   * @param {number} number
   * @param {Item | undefined} item
   */
  #slot(kind, number, item) {
    const button = actionButton(
      "",
      `slot ${kind} ${number}`,
      () => {
        if (this.#chosen && this.#chosen !== item?.id) {
          take(`assign ${this.#chosen} ${number}`);
        } else {
          this.#choose(this.#chosen ? undefined : item?.id);
        }
      },
      "item",
    );
    button.append(html("span", { class: "unseen" }, say("fleet.slot", { number })));
    const slot = html("div", { class: "slot", "data-slot": number }, button);
    if (item) {
      this.#fill(button, item);
      const remove = actionButton("×", `remove ${item.id}`, () => take(`remove ${item.id}`), "quiet remove");
      remove.setAttribute("aria-label", say("fleet.remove", { name: titled(item.id) }));
      slot.append(remove);
    } else {
      button.append(kind === "ships" ? picture("ships", "barge") : "", html("small", {}, say(`fleet.empty-${kind}`)));
    }
    return slot;
  }

  /** @param {Item} item */
  #reserved(item) {
    const button = actionButton(
      "",
      item.id,
      () => this.#choose(this.#chosen === item.id ? undefined : item.id),
      "item",
    );
    this.#fill(button, item);
    return button;
  }

  /**
   * @param {HTMLElement} button
   * @param {Item} item
   */
  #fill(button, item) {
    button.append(item.art, html("b", {}, ...item.title), ...item.effects);
    button.dataset.item = item.id;
    button.setAttribute("aria-pressed", "false");
    button.addEventListener("pointerdown", (press) => this.#drag(press, item));
  }

  /** @param {string | undefined} id */
  #choose(id) {
    this.#chosen = id;
    this.element.classList.toggle("choosing", id !== undefined);
    for (const button of this.element.querySelectorAll("[data-item]")) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-item") === id));
    }
    if (id) {
      announce(say("fleet.chosen", { name: titled(id) }));
    }
  }

  /**
   * @param {PointerEvent} press
   * @param {Item} item
   */
  #drag(press, item) {
    if (press.pointerType === "touch" && !press.composedPath().includes(item.art)) {
      return;
    }
    const ghost = html("div", { class: "ghost" }, item.art.cloneNode(true));
    /** @type {Element | null | undefined} */
    let target;
    followPress(press, {
      scroller: document.documentElement,
      start: () => {
        this.#choose(item.id);
        document.body.append(ghost);
      },
      move: (x, y) => {
        setVariables(ghost, { x, y });
        const under = document.elementFromPoint(x, y)?.closest("[data-slot], .reserve");
        target?.classList.remove("target");
        target = under && this.element.contains(under) ? under : null;
        target?.classList.add("target");
      },
      end: (cancelled) => {
        ghost.remove();
        target?.classList.remove("target");
        this.#choose(undefined);
        const slot = target?.getAttribute("data-slot");
        if (!cancelled && target && !target.contains(item.art)) {
          take(slot ? `assign ${item.id} ${slot}` : `remove ${item.id}`);
        }
      },
    });
  }
}
