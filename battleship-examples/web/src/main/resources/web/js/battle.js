/** @import {Seat} from "./api.js" */
/** @import {Way} from "./storage.js" */
/** @import {Cell, Move, State} from "./types.js" */
import { MARKS } from "./board.js";
import { includes, nameOf } from "./cells.js";
import { button, dialogOf, html, part, showScreen } from "./dom.js";
import { offerEnding } from "./ending.js";
import { HeatMap } from "./heat-map.js";
import { say } from "./language.js";
import { announce, clearProblem, report } from "./messages.js";
import { latestTurns } from "./moves.js";
import { Orders } from "./orders.js";
import { Pencil } from "./pencil.js";
import { attachReplay } from "./replay.js";
import { Coach } from "./review.js";
import { soundEnding, soundMove } from "./sound.js";
import { Waters } from "./waters.js";
import { describeClue, describeMove, describeTurn, gameTitle, headline, standingOf } from "./words.js";

/** A move that is answered sooner than this is not worth a word. */
const SLOW_MILLISECONDS = 400;

/** The screen of a game in play, and of a finished one. */
export class BattleScreen {
  #screen = showScreen("battle");
  #heading = part(this.#screen, "h1");
  #seat;
  #state;
  #back;
  #enemy;
  #own;
  #orders;
  #pencil;
  #heatMap;
  #warnedOf = "";
  /** @type {Coach | undefined} there once the game is over */
  #coach;

  /**
   * @param {Seat} seat
   * @param {State} state
   * @param {Way} [back]
   */
  constructor(seat, state, back) {
    const screen = this.#screen;
    this.#seat = seat;
    this.#state = state;
    this.#back = back;
    seat.keep("draft", undefined);
    screen.classList.toggle("watching", state.spectator);
    this.#enemy = new Waters(part(screen, ".enemy"), state, false);
    this.#own = new Waters(part(screen, ".own"), state, true);
    const { board } = this.#enemy;
    this.#orders = new Orders(screen, seat, board, this.#own.board, state);
    this.#own.board.onActivate = (cell, press) => this.#orders.choose(cell, press, true);
    this.#own.board.onPoint = (cell) => this.#orders.point(cell, this.#own.board);
    this.#pencil = new Pencil(screen, seat, board);
    const hasOdds = Boolean(state.bot) && !state.spectator && state.phase === "PLAYING";
    this.#heatMap = new HeatMap(screen, seat, board, hasOdds);

    board.onActivate = (cell, press) =>
      this.#pencil.isHeld ? this.#pencil.mark(cell) : this.#warnsOfDot(cell) || this.#orders.choose(cell, press, false);
    if (state.spectator) {
      part(screen, ".clues h2").textContent = say("battle.clues-watched");
    }
    board.onPoint = (cell) => {
      this.#orders.point(cell, board);
      this.#showCluesOf(cell);
    };
    part(screen, ".abilities").addEventListener("click", () => this.#pencil.hold(false));
    let slow = 0;
    this.#orders.onSending = (sending) => {
      clearTimeout(slow);
      this.#heading.textContent = headline(this.#state);
      slow = sending ? setTimeout(() => this.#heading.replaceChildren(say("sending")), SLOW_MILLISECONDS) : 0;
    };

    const dialog = dialogOf("resign");
    dialog.addEventListener("close", () => {
      if (dialog.returnValue === "yes") {
        seat.resign().catch((problem) => this.#state.phase === "FINISHED" || report(problem));
      }
    });
    button(screen, ".resign").hidden = state.spectator;
    button(screen, ".resign").addEventListener("click", () => {
      dialog.returnValue = "";
      dialog.showModal();
    });
  }

  /**
   * A single shot goes off at once, so the first press on a cell that must be empty only says so.
   * @param {Cell} cell
   */
  #warnsOfDot(cell) {
    const { enemy, yourTurn, spectator, rules, moveCount } = this.#state;
    const isShot =
      yourTurn && !spectator && !rules.volleys && !this.#screen.querySelector('.abilities [aria-pressed="true"]');
    const press = `${moveCount} ${cell}`;
    const warns = isShot && MARKS[enemy.marks[cell[1]]?.[cell[0]] ?? ""] === "dot" && press !== this.#warnedOf;
    this.#warnedOf = press;
    if (warns) {
      report(say("battle.dot", { cell: nameOf(cell, this.#state) }));
    }
    return warns;
  }

  /** @param {State} state */
  update(state) {
    const news = state.log.filter((move) => move.number > this.#state.moveCount);
    this.#state = state;
    this.#screen.classList.toggle("rematch-offered", state.rematch && !state.bot);
    if (this.#coach) {
      if (state.rematch) {
        announce(say("ending.offered"));
      }
      return;
    }
    this.#show(state, news);
    this.#orders.update(state);
    this.#heading.textContent = headline(state);
    this.#screen.dataset.state = standingOf(state);
    if (news.some((move) => move.yours)) {
      clearProblem();
    }
    if (news.some((move) => move.yours || move.target)) {
      this.#heatMap.refresh();
    }
    if (state.phase === "FINISHED") {
      this.#showEnding(news.length > 0);
    } else if (state.yourTurn && !state.spectator) {
      announce(
        state.rules.volleys && !state.demand ? say("battle.choose", { count: state.shots }) : `${headline(state)}.`,
      );
    }
  }

  /**
   * Draws the present or, in a replay, an earlier state.
   * @param {State} state
   * @param {Move[]} news the moves to flash, sound and announce
   */
  #show(state, news) {
    this.#enemy.show(state, this.#state.enemy.fleet);
    this.#own.show(state);
    const [newer, older] = latestTurns(state.log).map((turn) => describeTurn(turn, state));
    const comment = this.#coach?.commentOn(state, this.#enemy.board);
    const judged = comment && state.log.at(-1);
    part(this.#screen, ".newer").textContent = judged
      ? describeMove(judged, state)
      : (newer ?? gameTitle(state.rules.name, state));
    part(this.#screen, ".older").textContent = comment ?? older ?? "";

    const clues = [...state.enemy.clues, ...(state.spectator ? state.own.clues : [])]
      .filter((move) => move.totals || move.scanned !== undefined)
      .sort((one, other) => one.number - other.number);
    this.#list(".clues", clues, (move) => (state.spectator ? describeMove : describeClue)(move, state));
    this.#list(".log", state.log, (move) => describeMove(move, state));

    for (const move of news) {
      this.#enemy.flash(move);
      this.#own.flash(move);
      announce(describeMove(move, state));
    }
    const newest = news.at(-1);
    if (newest) {
      soundMove(newest);
    }
  }

  /**
   * @param {string} selector
   * @param {Move[]} moves
   * @param {(move: Move) => string} describe
   */
  #list(selector, moves, describe) {
    const entries = moves.map((move) =>
      html("li", { value: move.number, class: move.yours ? "yours" : "" }, describe(move)),
    );
    part(this.#screen, `${selector} ol`).replaceChildren(...entries.reverse());
    part(this.#screen, selector).hidden = entries.length === 0;
  }

  /** @param {Cell | undefined} cell has the latest volley or scan that covered it spelled out under the board */
  #showCluesOf(cell) {
    const state = this.#state;
    const covers = (/** @type {Move} */ move) => move.totals?.cells ?? (move.scanned === undefined ? [] : move.area);
    const clue = cell && state.enemy.clues.findLast((move) => includes(covers(move), cell));
    part(this.#screen, ".clue-note").textContent = clue ? describeClue(clue, state) : "";
  }

  /** @param {boolean} justNow */
  #showEnding(justNow) {
    const [screen, seat, state] = [this.#screen, this.#seat, this.#state];
    dialogOf("resign").close("");
    this.#heatMap.remove();
    this.#pencil.hold(false);
    screen.classList.add("over");
    offerEnding(part(screen, ".ending"), seat, state, this.#back);
    const goTo = attachReplay(part(screen, ".replay"), seat, state.moveCount, (frame, isNextMove) =>
      this.#show({ ...frame, bot: state.bot, rules: state.rules }, isNextMove ? frame.log.slice(-1) : []),
    );
    this.#coach = new Coach(button(screen, ".review"), seat, state, goTo);
    if (justNow) {
      soundEnding(state.youWon || state.spectator);
      announce(headline(state));
      this.#heading.focus();
    }
  }
}
