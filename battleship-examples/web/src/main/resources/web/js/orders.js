/** @import {Seat} from "./api.js" */
/** @import {Board, Press} from "./board.js" */
/** @import {Ability, Action, Cell, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { includes, isSame } from "./cells.js";
import { button, html, onKey, part, setPressed } from "./dom.js";
import { canSay, named, say } from "./language.js";
import { announce, clearProblem, report } from "./messages.js";
import { describeAbility } from "./rules.js";
import { drawArea } from "./ship-art.js";
import { withNames } from "./words.js";

/** @typedef {{name: string, ability?: Ability, action?: Action}} Order an ability, an action, or an action in an ability's place */

const ANY_CELLS = -1;

/** Turns the player's choices on the boards into a move: a shot at once, and any other on "Fire". */
export class Orders {
  /** @type {(sending: boolean) => void} */
  onSending = () => {};

  #screen;
  #seat;
  #enemyBoard;
  #ownBoard;
  #orders;
  #state;
  #fire;
  #showArea;
  /** @type {Cell[]} */
  #chosen;
  /** @type {{cell: Cell, board: Board} | undefined} */
  #pointed;
  /** @type {Order | undefined} */
  #order;
  /** @type {Record<string, Cell[][]> | undefined} known under added rules, soon after a turn begins */
  #uses;
  #loadUses;
  #quarterTurns = 0;
  #sending = false;

  /**
   * @param {HTMLElement} screen
   * @param {Seat} seat
   * @param {Board} board the enemy's
   * @param {Board} ownBoard
   * @param {State} state
   */
  constructor(screen, seat, board, ownBoard, state) {
    this.#screen = screen;
    this.#seat = seat;
    this.#enemyBoard = board;
    this.#ownBoard = ownBoard;
    this.#state = state;
    const volley = seat.kept("volley", { number: 0, cells: /** @type {Cell[]} */ ([]) });
    this.#chosen = volley.number === state.moveCount + 1 ? volley.cells : [];
    this.#showArea = latestOnly(
      () => this.#areaAimedAt(),
      (area) => {
        for (const each of [board, ownBoard]) {
          each.highlight("covered", each === this.#board ? area : []);
        }
      },
      report,
    );

    this.#loadUses = latestOnly(
      async () => (this.#state.targets && this.#mayMove && this.#orders.length > 0 ? seat.uses() : undefined),
      (uses) => {
        this.#uses = uses;
        this.#redraw();
      },
      report,
    );
    const abilities = state.own.startingAbilities;
    this.#orders = ordersOf(abilities, state.actions);
    part(screen, ".abilities").append(...this.#orders.map((order) => this.#orderButton(order)));
    part(screen, ".abilities").hidden = this.#orders.length === 0;
    part(screen, ".orders").hidden = state.spectator || (this.#orders.length === 0 && !state.rules.volleys);
    button(screen, ".suggest").addEventListener("click", () => this.#suggest());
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
      this.#uses = undefined;
    }
    if (hasMoved || (this.#demanded && this.#order !== this.#demanded)) {
      this.#arm(undefined);
    }
    this.#redraw();
    this.#loadUses();
  }

  /**
   * @param {Cell | undefined} cell under the pointer or the focus
   * @param {Board} board where it is
   */
  point(cell, board) {
    this.#pointed = cell && { cell, board };
    this.#showArea();
  }

  /**
   * @param {Cell} cell
   * @param {Press} press
   * @param {boolean} isOwn whether the cell is on the player's own board
   */
  choose(cell, { repeated }, isOwn) {
    const order = this.#order;
    if (!this.#mayMove || (repeated && !order) || (isOwn && !order?.action) || this.#needed === 0) {
      return;
    }
    if (isOwn !== (this.#board === this.#ownBoard)) {
      return report(say(isOwn ? "orders.on-enemy" : "orders.on-own"));
    }
    clearProblem();
    const isChosen = includes(this.#chosen, cell);
    if (order ? this.#needed === 1 : !this.#state.rules.volleys) {
      this.#chosen = [cell];
      if (isChosen || !order) {
        this.#send();
      }
    } else if (order && !isChosen) {
      // One more cell than it takes replaces the last.
      this.#chosen = [...this.#chosen.slice(0, this.#needed === ANY_CELLS ? undefined : this.#needed - 1), cell];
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

  /** @param {Order} order */
  #orderButton(order) {
    const { name, ability } = order;
    const attributes = { type: "button", value: name, title: this.#describe(order) };
    const element = html(
      "button",
      attributes,
      ability ? drawArea(ability.picture, this.#state.board === "HEX") : "",
      html("span", {}, named(name)),
      html("small"),
    );
    element.addEventListener("click", (click) => {
      if (element.getAttribute("aria-disabled") !== "true") {
        this.#arm(this.#order === order ? undefined : order);
        const byKeyboard = click.detail === 0;
        if (byKeyboard) {
          this.#board.focus();
        }
      }
    });
    return element;
  }

  /** @param {Order | undefined} order or none for plain shots; one that the rules demand comes first */
  #arm(order) {
    const wasAtHome = this.#board === this.#ownBoard;
    this.#order = this.#demanded ?? order;
    this.#quarterTurns = 0;
    this.#chosen = [];
    this.#redraw();
    if (this.#order) {
      announce(`${named(this.#order.name)}: ${this.#instruction}`);
    }
    if (wasAtHome || this.#board === this.#ownBoard) {
      this.#board.element.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Order} order */
  #describe({ ability, action }) {
    return action ? withNames(action.sentence, this.#state.rules) : ability ? describeAbility(ability) : "";
  }

  get #instruction() {
    const order = this.#order;
    if (!order?.action) {
      return order ? `${this.#describe(order)} ${say("orders.aim")}` : "";
    }
    const where =
      this.#needed === 0
        ? ""
        : say(this.#needed === ANY_CELLS ? "orders.any-cells" : "orders.cells", { count: this.#needed });
    return `${canSay(`how.${order.name}`) ? say(`how.${order.name}`) : where} ${this.#describe(order)}`.trim();
  }

  #suggest() {
    const uses = this.#usesOfOrder;
    this.#chosen = uses[Math.floor(Math.random() * uses.length)] ?? [];
    this.#redraw();
  }

  get #usesOfOrder() {
    return (this.#order?.action && this.#uses?.[this.#order.name]) || [];
  }

  /** The cells that some legal use has after those chosen. */
  get #nextCells() {
    const count = this.#chosen.length;
    const fitting =
      this.#needed === ANY_CELLS
        ? []
        : this.#usesOfOrder.filter((cells) => String(cells.slice(0, count)) === String(this.#chosen));
    return fitting.flatMap((cells) => cells.slice(count, count + 1));
  }

  get #demanded() {
    return this.#mayMove ? this.#orders.find(({ name }) => name === this.#state.demand) : undefined;
  }

  get #board() {
    return (this.#order?.action?.target ?? "ENEMY") === "ENEMY" ? this.#enemyBoard : this.#ownBoard;
  }

  get #isWhole() {
    return this.#needed === ANY_CELLS ? this.#chosen.length > 0 : this.#chosen.length === this.#needed;
  }

  #turnArea() {
    if (this.#order?.ability?.turnable && this.#mayMove) {
      const { sides } = this.#enemyBoard.geometry;
      this.#quarterTurns = (this.#quarterTurns + 1) % sides;
      announce(say("orders.turned", { degrees: (this.#quarterTurns * 360) / sides }));
      this.#redraw();
    }
  }

  get #needed() {
    return this.#order ? (this.#order.action?.cellCount ?? 1) : this.#state.shots;
  }

  get #mayMove() {
    return this.#state.yourTurn && !this.#state.spectator && !this.#sending;
  }

  /** @param {Cell[]} cells */
  #turn(cells) {
    return { number: this.#state.moveCount + 1, cells, ability: this.#order?.name, quarterTurns: this.#quarterTurns };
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
    const aim = this.#chosen[0] ?? (this.#pointed?.board === this.#board ? this.#pointed.cell : undefined);
    const order = this.#needed === 1 ? this.#order : undefined;
    const area = order && aim ? (await this.#seat.checkMove(this.#turn([aim]))).area : [];
    // A run stops at the first thing that it meets, so it matters where it starts.
    const start = order?.ability?.kind === "RUN" && this.#board === this.#enemyBoard ? area.slice(0, 1) : [];
    this.#enemyBoard.showNotes(
      "aim",
      start.map((cell) => ({ cell, figure: "▶", words: say("orders.start") })),
    );
    this.#enemyBoard.element.style.setProperty(
      "--heading",
      `${directionOf(area.map((cell) => this.#enemyBoard.geometry.centreOf(cell)))}rad`,
    );
    return area;
  }

  async #send() {
    if (!this.#mayMove || !this.#isWhole) {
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
    const costs = new Map(Object.entries(this.#state.costs));
    const order = this.#order;
    for (const board of [this.#enemyBoard, this.#ownBoard]) {
      const isAimedAt = board === this.#board;
      board.element.classList.toggle("aiming", isAimedAt && this.#mayMove);
      board.highlight("chosen", isAimedAt ? this.#chosen : []);
      board.highlight("offered", isAimedAt && board === this.#ownBoard ? this.#nextCells : []);
    }
    this.#screen.classList.toggle("at-home", this.#board === this.#ownBoard);
    this.#showArea();
    if (rules.volleys) {
      this.#seat.keep("volley", order || this.#chosen.length === 0 ? undefined : this.#turn(this.#chosen));
    }
    for (const element of part(this.#screen, ".abilities").querySelectorAll("button")) {
      const left = own.abilities.find(({ name }) => name === element.value);
      const hasCharges = own.startingAbilities.some(({ name }) => name === element.value);
      const isLegal = this.#uses ? Object.hasOwn(this.#uses, element.value) : Boolean(left);
      const charges = left?.unlimited ? "∞" : hasCharges ? `×${left?.charges ?? 0}` : "";
      const cost = costs.get(element.value.toLowerCase());
      const words = cost ? [left?.unlimited ? "" : charges, say("price", { count: cost })] : [charges];
      part(element, "small").textContent = words.filter(Boolean).join(", ");
      element.setAttribute("aria-disabled", String(!this.#mayMove || !isLegal));
      element.classList.toggle("spent", hasCharges && !left);
      setPressed(element, element.value === order?.name);
    }
    // On a phone the own board, which has these too, is out of sight.
    part(this.#screen, ".means").textContent = costs.size > 0 ? own.tallies.join(", ") : "";
    part(this.#screen, ".enemy .aim-note").textContent = this.#board === this.#enemyBoard ? this.#instruction : "";
    part(this.#screen, ".own .aim-note").textContent = this.#board === this.#ownBoard ? this.#instruction : "";
    button(this.#screen, ".suggest").hidden = this.#needed !== ANY_CELLS;
    button(this.#screen, ".turn").disabled = !order?.ability?.turnable;
    // It keeps its room, so that nothing jumps, but shows only while a tap does not fire by itself.
    this.#fire.classList.toggle("unused", !order && !rules.volleys);
    this.#fire.disabled = !this.#mayMove || !this.#isWhole;
    const counts = { chosen: this.#chosen.length, needed: this.#needed };
    this.#fire.textContent =
      yourTurn && rules.volleys && !order
        ? say("orders.volley", counts)
        : say(order?.action ? "orders.confirm" : "orders.fire");
  }
}

/**
 * @param {Ability[]} abilities
 * @param {Action[]} actions
 * @returns {Order[]}
 */
function ordersOf(abilities, actions) {
  const orders = abilities.map((ability) => ({
    name: ability.name,
    ability,
    action: actions.find(({ name }) => name === ability.name.toLowerCase()),
  }));
  const others = actions.filter((action) => !orders.some((order) => order.action === action));
  return [...orders, ...others.map((action) => ({ name: action.name, action }))];
}

/** @type {(cells: Cell[]) => number} the angle from the first to the second */
const directionOf = ([first, second]) => (first && second ? Math.atan2(second[1] - first[1], second[0] - first[0]) : 0);
