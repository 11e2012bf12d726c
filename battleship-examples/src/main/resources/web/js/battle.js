/** @import {Seat} from "./api.js" */
/** @import {Move, Odds, State} from "./types.js" */
import { latestOnly } from "./api.js";
import { button, find, html, part, showScreen } from "./dom.js";
import { announce, report } from "./messages.js";
import { Orders } from "./orders.js";
import { attachReplay } from "./replay.js";
import { soundEnding, soundMove } from "./sound.js";
import { Waters } from "./waters.js";
import { describeMove, headline, summary } from "./words.js";

/** The screen of a game in play, and of a finished one. */
export class BattleScreen {
  #screen = showScreen("battle");
  #heatSwitch = button(this.#screen, ".heat");
  #seat;
  #state;
  #enemy;
  #own;
  #orders;
  #refreshHeat;

  /**
   * @param {Seat} seat
   * @param {State} state
   */
  constructor(seat, state) {
    this.#seat = seat;
    this.#state = state;
    this.#enemy = new Waters(part(this.#screen, ".enemy"), state, false);
    this.#own = new Waters(part(this.#screen, ".own"), state, true);
    this.#orders = new Orders(this.#screen, seat, this.#enemy.board, state);

    this.#refreshHeat = latestOnly(
      async () => (this.#heatSwitch.ariaPressed === "true" ? seat.odds() : undefined),
      (odds) => this.#showHeat(odds),
      (problem) => {
        this.#switchHeat(false);
        report(problem);
      },
    );
    this.#heatSwitch.hidden = !state.bot;
    this.#heatSwitch.addEventListener("click", () => this.#switchHeat(this.#heatSwitch.ariaPressed !== "true"));

    const dialog = find(document, "#resign", HTMLDialogElement);
    dialog.addEventListener("close", () => dialog.returnValue === "yes" && seat.resign().catch(report));
    button(this.#screen, ".resign").addEventListener("click", () => {
      dialog.returnValue = "";
      dialog.showModal();
    });
    button(this.#screen, ".download").addEventListener("click", () => this.#download().catch(report));
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    const news = state.log.filter((move) => move.number > before.moveCount);
    this.#state = state;
    this.#show(state, news);
    this.#orders.update(state);
    part(this.#screen, "h1").textContent = headline(state);
    if (state.phase === "FINISHED") {
      this.#showEnding(news.length > 0);
      return;
    }
    this.#screen.dataset.state = state.yourTurn ? "your-turn" : "their-turn";
    if (state.yourTurn) {
      announce(state.shots > 1 ? `Your turn: choose ${state.shots} cells, then press F.` : "Your turn.");
    }
    if (news.some((move) => move.yours)) {
      this.#enemy.board.showHeat(undefined);
      this.#refreshHeat();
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
    part(this.#screen, ".status p").textContent = summary(state);
    const entries = state.log.map((move) =>
      html("li", { value: move.number, class: move.yours ? "yours" : "" }, describeMove(move, state)),
    );
    part(this.#screen, ".log ol").replaceChildren(...entries.reverse());
    part(this.#screen, ".log").hidden = entries.length === 0;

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

  /** @param {boolean} justNow */
  #showEnding(justNow) {
    const state = this.#state;
    this.#screen.dataset.state = state.youWon ? "won" : "lost";
    this.#switchHeat(false);
    for (const selector of [".orders", ".heat", ".resign"]) {
      part(this.#screen, selector).hidden = true;
    }
    part(this.#screen, ".ending").hidden = false;
    attachReplay(part(this.#screen, ".replay"), this.#seat, state.moveCount, (frame, isNextMove) =>
      this.#show(frame, isNextMove ? frame.log.slice(-1) : []),
    );
    if (justNow) {
      soundEnding(state.youWon);
      part(this.#screen, "h1").focus();
    }
  }

  /** @param {boolean} on */
  #switchHeat(on) {
    this.#heatSwitch.ariaPressed = String(on);
    this.#showHeat(undefined);
    this.#refreshHeat();
  }

  /** @param {Odds | undefined} odds */
  #showHeat(odds) {
    this.#enemy.board.showHeat(odds?.chances);
    const note = `The ${odds?.exact ? "exact" : "estimated"} chance of a ship, from the answers so far.`;
    part(this.#screen, ".heat-note").textContent = odds ? note : "";
  }

  async #download() {
    const address = URL.createObjectURL(await this.#seat.savedGame());
    html("a", { href: address, download: "battleship-game.txt" }).click();
  }
}
