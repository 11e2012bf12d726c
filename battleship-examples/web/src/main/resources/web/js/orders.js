/** @import {Seat} from "./api.js" */
/** @import {Board, Press} from "./board.js" */
/** @import {Ability, Cell, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { includes, isSame } from "./cells.js";
import { button, html, onKey, part, setPressed } from "./dom.js";
import { named, say } from "./language.js";
import { announce, clearProblem, report } from "./messages.js";
import { describeAbility } from "./rules.js";
import { drawArea } from "./ship-art.js";

const QUARTERS = 4;

/** Turns the player's choices on the enemy's board into a move: a shot at once, a volley or an ability on "Fire". */
export class Orders {
  /** @type {(sending: boolean) => void} */
  onSending = () => {};

  #screen;
  #seat;
  #board;
  #state;
  #fire;
  #showArea;
  /** @type {Cell[]} */
  #chosen;
  /** @type {Cell | undefined} */
  #pointed;
  /** @type {Ability | undefined} */
  #ability;
  #quarterTurns = 0;
  #sending = false;

  /**
   * @param {HTMLElement} screen
   * @param {Seat} seat
   * @param {Board} board
   * @param {State} state
   */
  constructor(screen, seat, board, state) {
    this.#screen = screen;
    this.#seat = seat;
    this.#board = board;
    this.#state = state;
    const volley = seat.kept("volley", { number: 0, cells: /** @type {Cell[]} */ ([]) });
    this.#chosen = volley.number === state.moveCount + 1 ? volley.cells : [];
    this.#showArea = latestOnly(
      () => this.#areaAimedAt(),
      (area) => board.highlight("covered", area),
      report,
    );

    const abilities = state.own.startingAbilities;
    part(screen, ".abilities").append(...abilities.map((ability) => this.#abilityButton(ability)));
    part(screen, ".abilities").hidden = abilities.length === 0;
    part(screen, ".orders").hidden = state.spectator || (abilities.length === 0 && !state.rules.volleys);
    button(screen, ".turn").hidden = !abilities.some(({ turnable }) => turnable);
    button(screen, ".turn").addEventListener("click", () => this.#turnArea());
    this.#fire = button(screen, ".fire");
    this.#fire.addEventListener("click", () => this.#send());
    onKey(screen, "R", () => this.#turnArea());
    onKey(screen, "F", () => this.#send());
    onKey(screen, "Escape", () => this.#mayMove && this.#arm(undefined));
  }

  /** @param {State} state */
  update(state) {
    const hasMoved = state.moveCount !== this.#state.moveCount;
    this.#state = state;
    if (hasMoved) {
      this.#setSending(false);
      this.#arm(undefined);
    }
    this.#redraw();
  }

  /** @param {Cell | undefined} cell under the pointer or the focus */
  point(cell) {
    this.#pointed = cell;
    this.#showArea();
  }

  /**
   * @param {Cell} cell
   * @param {Press} press
   */
  choose(cell, { repeated }) {
    if (!this.#mayMove || (repeated && !this.#ability)) {
      return;
    }
    clearProblem();
    const isChosen = includes(this.#chosen, cell);
    if (this.#ability || !this.#state.rules.volleys) {
      this.#chosen = [cell];
      if (isChosen || !this.#ability) {
        this.#send();
      }
    } else if (isChosen) {
      this.#unchoose(cell);
    } else if (this.#needed === 1 || this.#chosen.length < this.#needed) {
      this.#chosen = this.#needed === 1 ? [cell] : [...this.#chosen, cell];
      announce(say("orders.chosen", { chosen: this.#chosen.length, needed: this.#needed }));
      this.#vet(cell).catch(report);
    } else {
      report(say("orders.full"));
    }
    this.#redraw();
  }

  /** @param {Ability} ability */
  #abilityButton(ability) {
    const { name, picture } = ability;
    const attributes = { type: "button", value: name, title: describeAbility(ability) };
    const element = html("button", attributes, drawArea(picture), html("span", {}, named(name)), html("small"));
    element.addEventListener("click", (click) => {
      if (element.getAttribute("aria-disabled") !== "true") {
        this.#arm(this.#ability === ability ? undefined : ability);
        const byKeyboard = click.detail === 0;
        if (byKeyboard) {
          this.#board.focus();
        }
      }
    });
    return element;
  }

  /** @param {Ability | undefined} ability or none for plain shots */
  #arm(ability) {
    this.#ability = ability;
    this.#quarterTurns = 0;
    this.#chosen = [];
    this.#redraw();
    if (ability) {
      announce(`${named(ability.name)}: ${describeAbility(ability)} ${say("orders.aim")}`);
    }
  }

  #turnArea() {
    if (this.#ability?.turnable && this.#mayMove) {
      this.#quarterTurns = (this.#quarterTurns + 1) % QUARTERS;
      announce(say("orders.turned", { degrees: this.#quarterTurns * 90 }));
      this.#redraw();
    }
  }

  get #needed() {
    return this.#ability ? 1 : this.#state.shots;
  }

  get #mayMove() {
    return this.#state.yourTurn && !this.#state.spectator && !this.#sending;
  }

  /** @param {Cell[]} cells */
  #turn(cells) {
    return { number: this.#state.moveCount + 1, cells, ability: this.#ability?.name, quarterTurns: this.#quarterTurns };
  }

  /** @param {Cell} cell */
  #unchoose(cell) {
    this.#chosen = this.#chosen.filter((other) => !isSame(other, cell));
    this.#redraw();
  }

  /**
   * Takes a cell out of the volley again if the server has a reason against it.
   * @param {Cell} cell
   */
  async #vet(cell) {
    const turn = this.#turn([cell]);
    const { reasons } = await this.#seat.checkMove(turn);
    const objection = reasons.find(({ kind, cells }) => kind !== "WRONG_SHOT_COUNT" && includes(cells, cell));
    if (objection && this.#mayMove && turn.number === this.#state.moveCount + 1) {
      this.#unchoose(cell);
      report(objection.message);
    }
  }

  async #areaAimedAt() {
    const aim = this.#chosen[0] ?? this.#pointed;
    const area = this.#ability && aim ? (await this.#seat.checkMove(this.#turn([aim]))).area : [];
    // A run stops at the first thing that it meets, so it matters where it starts.
    const start = this.#ability?.kind === "RUN" ? area.slice(0, 1) : [];
    this.#board.showNotes(
      "aim",
      start.map((cell) => ({ cell, figure: "▶", words: say("orders.start") })),
    );
    this.#board.element.style.setProperty("--heading", `${directionOf(area)}rad`);
    return area;
  }

  async #send() {
    if (!this.#mayMove || this.#chosen.length !== this.#needed) {
      return;
    }
    const turn = this.#turn(this.#chosen);
    this.#setSending(true);
    if (document.activeElement === this.#fire) {
      this.#board.focus();
    }
    this.#redraw();
    try {
      await this.#seat.move(turn);
    } catch (problem) {
      // If the game has gone on or ended meanwhile, the screen says so already.
      if (turn.number === this.#state.moveCount + 1) {
        report(problem);
        this.#setSending(false);
        this.#chosen = this.#needed === 1 ? [] : this.#chosen;
        this.#redraw();
      }
    }
  }

  /** @param {boolean} sending */
  #setSending(sending) {
    this.#sending = sending;
    this.onSending(sending);
  }

  #redraw() {
    const { own, rules, yourTurn } = this.#state;
    const ability = this.#ability;
    this.#board.element.classList.toggle("aiming", this.#mayMove);
    this.#board.highlight("chosen", this.#chosen);
    this.#showArea();
    if (rules.volleys) {
      this.#seat.keep("volley", ability || this.#chosen.length === 0 ? undefined : this.#turn(this.#chosen));
    }
    for (const element of part(this.#screen, ".abilities").querySelectorAll("button")) {
      const left = own.abilities.find(({ name }) => name === element.value);
      part(element, "small").textContent = left?.unlimited ? "∞" : `×${left?.charges ?? 0}`;
      element.setAttribute("aria-disabled", String(!this.#mayMove || !left));
      setPressed(element, element.value === ability?.name);
    }
    part(this.#screen, ".aim-note").textContent = ability ? `${describeAbility(ability)} ${say("orders.aim")}` : "";
    button(this.#screen, ".turn").disabled = !ability?.turnable;
    // It keeps its room, so that nothing jumps, but shows only while a tap does not fire by itself.
    this.#fire.classList.toggle("unused", !ability && !rules.volleys);
    this.#fire.disabled = !this.#mayMove || this.#chosen.length !== this.#needed;
    const counts = { chosen: this.#chosen.length, needed: this.#needed };
    this.#fire.textContent = yourTurn && rules.volleys && !ability ? say("orders.volley", counts) : say("orders.fire");
  }
}

/** @type {(cells: Cell[]) => number} the angle from the first to the second */
const directionOf = ([first, second]) => (first && second ? Math.atan2(second[1] - first[1], second[0] - first[0]) : 0);
