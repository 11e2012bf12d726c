/** @import {Seat} from "./api.js" */
/** @import {Board} from "./board.js" */
/** @import {Ability, Cell, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { includes, isSame } from "./cells.js";
import { button, html, onLetter, part } from "./dom.js";
import { announce, report } from "./messages.js";

/** Turns the player's choices on the enemy's board into a move: a shot at once, a volley or an ability on "Fire". */
export class Orders {
  #seat;
  #board;
  #state;
  #abilities;
  #fire;
  #showArea;
  /** @type {Cell[]} */
  #chosen = [];
  /** @type {Cell | undefined} */
  #pointed;
  /** @type {string | undefined} */
  #ability;
  #sending = false;

  /**
   * @param {HTMLElement} screen
   * @param {Seat} seat
   * @param {Board} board
   * @param {State} state
   */
  constructor(screen, seat, board, state) {
    this.#seat = seat;
    this.#board = board;
    this.#state = state;
    this.#abilities = part(screen, ".abilities");
    this.#abilities.append(...state.own.abilities.map((ability) => this.#abilityButton(ability)));
    this.#abilities.hidden = state.own.abilities.length === 0;
    this.#fire = button(screen, ".fire");
    this.#fire.addEventListener("click", () => this.#send());
    this.#showArea = latestOnly(
      () => this.#areaAimedAt(),
      (area) => board.highlight("covered", area),
      report,
    );
    board.onActivate = (cell) => this.#choose(cell);
    board.onPoint = (cell) => {
      this.#pointed = cell;
      this.#showArea();
    };
    onLetter(screen, "F", () => this.#send());
    screen.addEventListener("keydown", ({ key }) => key === "Escape" && this.#arm(undefined));
  }

  /** @param {State} state */
  update(state) {
    this.#state = state;
    this.#sending = false;
    this.#arm(undefined);
  }

  /** @param {Ability} ability */
  #abilityButton({ name, kind }) {
    const element = html("button", { type: "button", value: name, title: kind.toLowerCase() }, name, html("small"));
    element.addEventListener("click", (click) => {
      if (element.ariaDisabled !== "true") {
        this.#arm(this.#ability === name ? undefined : name);
        const byKeyboard = click.detail === 0;
        if (byKeyboard) {
          this.#board.focus();
        }
      }
    });
    return element;
  }

  /** @param {string | undefined} ability or none for plain shots */
  #arm(ability) {
    this.#ability = ability;
    this.#chosen = [];
    this.#redraw();
    if (ability) {
      announce(`Aim ${ability}: choose a cell, then choose it again or press F.`);
    }
  }

  get #needed() {
    return this.#ability ? 1 : this.#state.shots;
  }

  get #mayMove() {
    return this.#state.yourTurn && !this.#sending;
  }

  /** @param {Cell[]} cells */
  #turn(cells) {
    return { number: this.#state.moveCount + 1, cells, ability: this.#ability };
  }

  /** @param {Cell} cell */
  #choose(cell) {
    if (!this.#mayMove) {
      return;
    }
    const isChosen = includes(this.#chosen, cell);
    if (this.#needed === 1) {
      this.#chosen = [cell];
      if (isChosen || !this.#ability) {
        this.#send();
      }
    } else if (isChosen) {
      this.#unchoose(cell);
    } else if (this.#chosen.length < this.#needed) {
      this.#chosen.push(cell);
      announce(`${this.#chosen.length} of ${this.#needed} chosen.`);
      this.#vet(cell).catch(report);
    } else {
      report("The volley is full. Fire it, or take a shot back by choosing it again.");
    }
    this.#redraw();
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
    return this.#ability && aim ? (await this.#seat.checkMove(this.#turn([aim]))).area : [];
  }

  async #send() {
    if (!this.#mayMove || this.#chosen.length !== this.#needed) {
      return;
    }
    this.#sending = true;
    if (document.activeElement === this.#fire) {
      this.#board.focus();
    }
    this.#redraw();
    try {
      await this.#seat.move(this.#turn(this.#chosen));
    } catch (problem) {
      report(problem);
      this.#sending = false;
      this.#chosen = this.#needed === 1 ? [] : this.#chosen;
      this.#redraw();
    }
  }

  #redraw() {
    const { own, yourTurn } = this.#state;
    this.#board.element.classList.toggle("aiming", this.#mayMove);
    this.#board.highlight("chosen", this.#chosen);
    this.#showArea();
    for (const element of this.#abilities.querySelectorAll("button")) {
      const charges = own.abilities.find(({ name }) => name === element.value)?.charges ?? 0;
      part(element, "small").textContent = `×${charges}`;
      element.ariaDisabled = String(!yourTurn || charges === 0);
      element.ariaPressed = String(element.value === this.#ability);
    }
    const isVolley = yourTurn && this.#needed > 1;
    // Once shown it stays, so that the board does not jump from turn to turn.
    this.#fire.hidden &&= this.#state.shots <= 1 && this.#abilities.hidden;
    this.#fire.disabled = !this.#mayMove || this.#chosen.length !== this.#needed;
    this.#fire.textContent = isVolley ? `Fire ${this.#chosen.length} of ${this.#needed}` : "Fire";
  }
}
