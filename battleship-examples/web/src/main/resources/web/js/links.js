/** @import {Seat} from "./api.js" */
import { button, dialogOf, find, html, onPress, part } from "./dom.js";
import { say } from "./language.js";
import { announce } from "./messages.js";
import { fromStart } from "./page.js";

/** A link with a button that copies it. */
export class LinkField {
  #field;
  #input;

  /** @param {HTMLElement} field */
  constructor(field) {
    this.#field = field;
    this.#input = find(field, "input", HTMLInputElement);
    const copy = button(field, "button");
    /** @type {(key: string) => void} */
    const tell = (key) => {
      copy.textContent = say(key);
      announce(say(`${key}.spoken`));
    };
    const write = async () => {
      this.#input.select();
      await navigator.clipboard.writeText(this.#input.value);
      tell("link.copied");
    };
    // Browsers keep the clipboard from pages that are served without HTTPS.
    onPress(copy, write, () => tell("link.selected"));
  }

  /** @param {string | undefined} fragment a secret stands after the #, which reaches no log and no Referer header */
  show(fragment) {
    this.#field.classList.toggle("unused", !fragment);
    this.#input.value = fragment ? fromStart(fragment) : "";
  }
}

/**
 * Says that the browser keeps nothing, above every screen of this page.
 * @param {string} sentence
 * @param {string} [fragment] of a private link that leads back
 */
export function warnOfNoStorage(sentence, fragment) {
  if (!document.querySelector(".unstored")) {
    const field = html(
      "div",
      { class: "link-field" },
      html("label", { for: "unstored-link" }, sentence),
      html("input", { id: "unstored-link", readonly: "" }),
      html("button", { type: "button" }, say("link.copy")),
    );
    new LinkField(field).show(fragment);
    const warning = html(
      "aside",
      { class: "unstored panel" },
      html("div", { role: "alert" }, fragment ? field : sentence),
    );
    part(document, "main").before(warning);
  }
}

/**
 * @param {Seat} seat
 * @returns what opens the dialog with a spectator's link and the seat's own
 */
export function linksDialog(seat) {
  const dialog = dialogOf("links");
  const watch = new LinkField(part(dialog, ".watch"));
  new LinkField(part(dialog, ".resume")).show(`#seat=${seat.token}`);
  return async () => {
    watch.show(`#watch=${(await seat.watchCode()).code}`);
    dialog.showModal();
  };
}
