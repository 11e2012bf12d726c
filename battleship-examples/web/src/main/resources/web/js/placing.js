/** @import {Seat} from "./api.js" */
/** @import {Reposing} from "./draft.js" */
/** @import {FleetVerdict, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { Board } from "./board.js";
import { button, html, onKey, onPress, part, showScreen } from "./dom.js";
import { Draft, NO_FLEET } from "./draft.js";
import { Extras } from "./extras.js";
import { FleetEditor } from "./fleet-editor.js";
import { say } from "./language.js";
import { LinkField } from "./links.js";
import { announce, clearProblem, report } from "./messages.js";
import { gameTitle, withNames } from "./words.js";

const EMPTY = { fleet: NO_FLEET, byHand: /** @type {string[]} */ ([]) };
const REASONS_SHOWN = 4;

/** @type {[how: Reposing, selector: string, key: string][]} */
const REPOSINGS = [
  ["turned", ".turn", "R"],
  ["mirrored", ".mirror", "M"],
  ["reshaped", ".reshape", "S"],
];

/** The screen on which a player places a fleet, and then waits for the other. */
export class PlacingScreen {
  #screen = showScreen("placing");
  #ready = button(this.#screen, ".ready");
  #invitation = new LinkField(part(this.#screen, ".invitation"));
  #seat;
  #state;
  #board;
  #draft;
  #editor;
  #extras;
  #sending = false;

  /**
   * @param {Seat} seat
   * @param {State} state
   */
  constructor(seat, state) {
    this.#seat = seat;
    this.#state = state;
    part(this.#screen, ".friend").hidden = Boolean(state.bot);
    this.#board = new Board(part(this.#screen, ".board-frame"), say("placing.waters"), state);
    this.#board.showMarks(state.own.marks);
    this.#draft = new Draft(state.own, this.#board.geometry);
    this.#draft.load(seat.kept("draft", EMPTY));
    this.#editor = new FleetEditor(this.#draft, this.#board, part(this.#screen, ".dock"), state);

    this.#extras = new Extras(part(this.#screen, ".extras"), seat, this.#board, this.#draft, this.#editor, state);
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
      seat.keep("draft", this.#editor.settled);
      const fleet = JSON.stringify(this.#draft.toFleet());
      if (fleet !== checked) {
        checked = fleet;
        this.#ready.disabled = !this.#editor.locked;
        clearProblem();
        check();
      }
    };
    this.#attachTools();
  }

  /** @param {State} state */
  update(state) {
    if (this.#state.absent && !state.absent) {
      announce(say("placing.joined"));
    }
    if (state.own.ready && !this.#state.own.ready) {
      announce(say("placing.sent"));
    }
    this.#state = state;
    this.#invitation.show(state.invitation && `#join=${state.invitation}`);
    this.#lock();
    if (state.own.ready) {
      // The server's fleet is the one that will fight, whichever tab or browser sent it.
      this.#editor.load({ ...this.#editor.settled, fleet: state.own.fleet });
    }
  }

  #attachTools() {
    const screen = this.#screen;
    const editor = this.#editor;
    for (const [how, selector, key] of REPOSINGS) {
      const tool = button(screen, selector);
      tool.hidden = this.#draft.kinds.every(({ poses }) => poses.every((pose, index) => pose[how] === index));
      tool.addEventListener("click", () => editor.repose(how));
      onKey(screen, key, () => editor.repose(how));
    }
    onKey(screen, "Escape", () => editor.letGo());
    onKey(screen, "U", () => editor.undo());
    button(screen, ".undo").addEventListener("click", () => editor.undo());
    button(screen, ".clear").addEventListener("click", () => editor.load(EMPTY));
    onPress(button(screen, ".random"), () => this.#fillAtRandom(), report);
    onPress(this.#ready, () => this.#sendOrWithdraw(), report);
    // The second click of a double one would take back what the first has sent.
    this.#ready.addEventListener("click", (click) => click.detail > 1 && click.stopImmediatePropagation(), true);
  }

  async #sendOrWithdraw() {
    this.#editor.drop();
    this.#sending = true;
    this.#lock();
    try {
      await (this.#state.own.ready ? this.#seat.withdrawFleet() : this.#seat.place(this.#draft.toFleet()));
    } finally {
      this.#sending = false;
      this.#lock();
    }
  }

  #lock() {
    this.#editor.locked = this.#sending || this.#state.own.ready;
    this.#screen.classList.toggle("locked", this.#editor.locked);
    for (const element of this.#screen.querySelectorAll(".dock, .extras, .shipyard .tools, .random")) {
      element.toggleAttribute("inert", this.#editor.locked);
    }
    this.#editor.redraw();
  }

  /** The pieces that a random fleet keeps: all of a partial one, else those placed by hand unless that is all. */
  #piecesToKeep() {
    const { pieces } = this.#draft;
    const byHand = pieces.filter((piece) => piece.byHand);
    if (this.#draft.nextKind()) {
      return pieces;
    }
    return byHand.length < pieces.length ? byHand : [];
  }

  async #fillAtRandom() {
    this.#editor.letGo();
    const before = JSON.stringify(this.#draft.toFleet());
    const staying = this.#piecesToKeep();
    const { extrasByHand } = this.#draft;
    // A ship that stays may have been bought.
    const kept = extrasByHand || staying.length > 0 ? this.#draft.toFleet(staying) : NO_FLEET;
    const fleet = await this.#seat.completeFleet(kept);
    // On a slow line the player may have gone on meanwhile.
    if (JSON.stringify(this.#draft.toFleet()) === before && !this.#editor.locked) {
      this.#editor.load({ fleet, byHand: staying.filter((piece) => piece.byHand).map((piece) => String(piece.cells)) });
      this.#draft.extrasByHand = extrasByHand;
      announce(say("placing.drawn"));
    }
  }

  #showProgress() {
    const { own, enemy, absent, invitation, remembered, rules } = this.#state;
    const screen = this.#screen;
    const rest = this.#draft.nextKind() ? "placing.fill" : "placing.shuffle";
    button(screen, ".random").textContent = say(this.#piecesToKeep().length > 0 ? rest : "placing.random");
    button(screen, ".undo").setAttribute("aria-disabled", String(!this.#editor.canUndo));
    this.#ready.textContent = say(this.#sending ? "sending" : own.ready ? "placing.change" : "placing.ready");
    this.#ready.classList.toggle("primary", !own.ready);
    part(screen, "h1").textContent = say(own.ready ? "placing.waiting" : "placing.title");
    const memory = remembered > 0 ? ` · ${say("placing.remembered", { count: remembered })}` : "";
    part(screen, ".status p").textContent = gameTitle(rules.name, this.#state) + memory;
    const news = say(`placing.friend-${absent ? "absent" : enemy.ready ? "ready" : "placing"}`);
    part(screen, ".friend > p").textContent = invitation ? "" : news;
  }

  /** @param {FleetVerdict} verdict */
  #showVerdict(verdict) {
    const reasons = [...verdict.reasons, ...verdict.missing];
    this.#extras.show(verdict);
    if (this.#draft.allow(verdict)) {
      this.#editor.redraw();
    }
    this.#ready.disabled = !verdict.ready;
    this.#board.highlight(
      "illegal",
      reasons.flatMap((reason) => reason.cells),
    );
    const list = part(this.#screen, ".reasons");
    const messages = reasons.slice(0, REASONS_SHOWN).map((reason) => withNames(reason.message, this.#state.rules));
    // It is a live region, so an unchanged list is left alone rather than read out again.
    if (list.textContent !== messages.join("")) {
      list.replaceChildren(...messages.map((message) => html("li", {}, message)));
    }
  }
}
