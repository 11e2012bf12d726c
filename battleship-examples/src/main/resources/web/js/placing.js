/** @import {Seat} from "./api.js" */
/** @import {Reason, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { Board } from "./board.js";
import { button, find, html, onLetter, part, showScreen } from "./dom.js";
import { Draft } from "./draft.js";
import { FleetEditor } from "./fleet-editor.js";
import { announce, report } from "./messages.js";
import { gameTitle, listed } from "./words.js";

const NO_FLEET = { ships: [], mines: [] };
const REASONS_SHOWN = 4;

/** The screen on which a player places a fleet, and then waits for the other. */
export class PlacingScreen {
  #screen = showScreen("placing");
  #ready = button(this.#screen, ".ready");
  #seat;
  #state;
  #board;
  #draft;
  #editor;

  /**
   * @param {Seat} seat
   * @param {State} state
   */
  constructor(seat, state) {
    this.#seat = seat;
    this.#state = state;
    this.#board = new Board(part(this.#screen, ".board-frame"), "Your waters", state.columns, state.own.marks.length);
    this.#board.showMarks(state.own.marks);
    this.#draft = new Draft(state.own, this.#board.lastCell);
    this.#editor = new FleetEditor(this.#draft, this.#board, part(this.#screen, ".dock"), state.columns);

    const check = latestOnly(
      () => seat.checkFleet(this.#draft.toFleet()),
      (verdict) => this.#showVerdict(verdict),
      (problem) => {
        // Without a verdict, let the player try: placing checks the fleet again.
        this.#ready.disabled = false;
        report(problem);
      },
    );
    let checked = "";
    this.#editor.onChange = () => {
      this.#showProgress();
      const fleet = JSON.stringify(this.#draft.toFleet());
      if (fleet !== checked) {
        checked = fleet;
        this.#ready.disabled = true;
        check();
      }
    };
    this.#attachTools();
    this.#editor.redraw();
  }

  /** @param {State} state */
  update(state) {
    if (this.#state.invitation && !state.invitation) {
      announce("Your friend has joined.");
    }
    if (state.own.ready && !this.#state.own.ready) {
      announce("Your fleet is ready. Waiting for your friend.");
    }
    this.#state = state;
    part(this.#screen, ".invitation").hidden = !state.invitation;
    // After the #, so that the code reaches no server's log and no Referer header.
    this.#link().value = state.invitation ? new URL(`#join=${state.invitation}`, location.href).href : "";
    this.#showProgress();
  }

  #attachTools() {
    const screen = this.#screen;
    const editor = this.#editor;
    /** @type {(selector: string, action: () => unknown) => void} */
    const onClick = (selector, action) => button(screen, selector).addEventListener("click", action);
    onClick(".turn", () => editor.repose("turned"));
    onClick(".mirror", () => editor.repose("mirrored"));
    onClick(".clear", () => editor.load(NO_FLEET));
    onClick(".random", () => this.#fillAtRandom().catch(report));
    onClick(".ready", () => this.#seat.place(this.#draft.toFleet()).catch(report));
    onClick(".invitation button", () => this.#copyInvitation());
    onLetter(screen, "R", () => editor.repose("turned"));
    onLetter(screen, "M", () => editor.repose("mirrored"));
    button(screen, ".mirror").hidden = this.#draft.kinds.every(({ poses }) => poses[0].mirrored === 0);
  }

  /** Completes a partial fleet, and replaces a whole one. */
  async #fillAtRandom() {
    this.#editor.letGo();
    this.#editor.load(await this.#seat.completeFleet(this.#draft.nextKind() ? this.#draft.toFleet() : NO_FLEET));
    announce("The fleet is placed at random.");
  }

  #link() {
    return find(this.#screen, "#invitation-link", HTMLInputElement);
  }

  async #copyInvitation() {
    this.#link().select();
    try {
      await navigator.clipboard.writeText(this.#link().value);
      button(this.#screen, ".invitation button").textContent = "Copied";
      announce("The link is copied.");
    } catch {
      // Browsers keep the clipboard from pages that are served without HTTPS.
      report("The link is selected; copy it from there.");
    }
  }

  #showProgress() {
    const state = this.#state;
    const isPartial = this.#draft.pieces.length > 0 && this.#draft.nextKind();
    button(this.#screen, ".random").textContent = isPartial ? "Fill the rest" : "Random";
    this.#ready.textContent = state.own.ready ? "Use this fleet instead" : "Ready";
    part(this.#screen, "h1").textContent = state.own.ready ? "Waiting for your friend…" : "Place your fleet";
    const news = state.bot || state.invitation ? [] : [`your friend is ${state.enemy.ready ? "ready" : "placing"}`];
    part(this.#screen, ".status p").textContent = listed([gameTitle(state), ...news]);
  }

  /** @param {{ready: boolean, reasons: Reason[]}} verdict */
  #showVerdict({ ready, reasons }) {
    this.#ready.disabled = !ready;
    this.#board.highlight(
      "illegal",
      reasons.flatMap((reason) => reason.cells),
    );
    const list = part(this.#screen, ".reasons");
    const messages = reasons.slice(0, REASONS_SHOWN).map((reason) => reason.message);
    // It is a live region, so an unchanged list is left alone rather than read out again.
    if (list.textContent !== messages.join("")) {
      list.replaceChildren(...messages.map((message) => html("li", {}, message)));
    }
  }
}
