// The puzzle page. The address names a puzzle: #grade=easy, and a number unless it is today's; or #text=, and a file.

/** @import {Guess, Progress, Step} from "./puzzle-sheet.js" */
/** @import {Cell, PuzzleVerdict} from "./types.js" */
import { LONG_SECONDS, latestOnly } from "./api.js";
import { Board } from "./board.js";
import { nameOf, namesOf } from "./cells.js";
import { button, find, html, onKey, onPress, part, showScreen } from "./dom.js";
import { followPress, preventFlings } from "./drag.js";
import { language, say } from "./language.js";
import { warnOfNoStorage } from "./links.js";
import { announce, messageOf, report, showNotice } from "./messages.js";
import { ask, insist } from "./network.js";
import { startPage } from "./page.js";
import { PuzzleSheet } from "./puzzle-sheet.js";
import { pictureOfShip } from "./ship-art.js";
import { soundEnding } from "./sound.js";
import { isStoring, keep, kept, whenKept } from "./storage.js";

const PAINT_PIXELS = 8;
const GRADES = ["easy", "medium", "hard"];
/** @type {Record<Guess, Guess>} */
const NEXT = { open: "water", water: "deck", deck: "open" };

class PuzzleScreen {
  screen = showScreen("puzzle");
  #advice = part(this.screen, ".advice");
  #apply = button(this.screen, ".apply");
  #sheet;
  #board;
  #checkSolved;
  /** @type {Step} what the hint on show would mark */
  #hinted = [];
  #solved = false;
  #hasMarked = false;

  /**
   * @param {string} name under which the progress is kept
   * @param {Progress} progress
   */
  constructor(name, progress) {
    const { screen } = this;
    this.#sheet = new PuzzleSheet(name, progress);
    whenKept(name, () => {
      this.#sheet.catchUp();
      this.#redraw();
    });
    this.#board = new Board(part(screen, ".board-frame"), say("puzzle.grid"), progress.puzzle);
    this.#checkSolved = latestOnly(
      () => this.#judge("check"),
      (verdict) => this.#showSolution(verdict),
      report,
    );
    this.#addTallies();
    this.#board.onActivate = (cell) => {
      this.#mark([[cell, NEXT[this.#sheet.at(cell)]]]);
      announce(`${nameOf(cell, progress.puzzle)}: ${say(`puzzle.${this.#sheet.at(cell)}`)}`);
    };
    this.#board.element.addEventListener("pointerdown", (press) => this.#paint(press));
    preventFlings(this.#board.element);

    const undo = () => {
      this.#sheet.undo();
      this.#redraw();
    };
    button(screen, ".undo").addEventListener("click", undo);
    onKey(screen, "U", undo);
    onKey(screen, "H", () => button(screen, ".hint-button").click());
    onPress(button(screen, ".hint-button"), () => this.#hint(), report);
    this.#apply.addEventListener("click", () => {
      this.#mark(this.#hinted);
      button(screen, ".hint-button").focus();
    });
    button(screen, ".clear").addEventListener("click", () =>
      this.#mark(this.#sheet.cells.map((cell) => [cell, "open"])),
    );
    for (const {
      count,
      poses: [pose],
    } of progress.puzzle.classes) {
      const label = html("span", { class: "unseen" }, say("ship.unnamed", { size: pose.cells.length }));
      part(screen, ".roster").append(html("li", {}, pictureOfShip(pose), label, html("b", {}, `×${count}`)));
    }
    this.#redraw();
  }

  /** Each line with its tally. */
  #lines() {
    const { cells, puzzle } = this.#sheet;
    return [
      ...puzzle.columnTallies.map((tally, at) => ({
        tally,
        isRow: false,
        at,
        cells: cells.filter(([column]) => column === at),
      })),
      ...puzzle.rowTallies.map((tally, at) => ({
        tally,
        isRow: true,
        at,
        cells: cells.filter(([, row]) => row === at),
      })),
    ];
  }

  /** A tally is a button that fills the rest of its line with water. */
  #addTallies() {
    const { rows, columns } = this.#sheet.puzzle;
    const buttons = this.#lines().map(({ tally, isRow, at, cells }) => {
      const label = say(isRow ? "puzzle.row" : "puzzle.column", {
        line: (isRow ? rows : columns)[at] ?? "",
        tally: tally ?? "?",
      });
      const element = html(
        "button",
        { type: "button", class: "line-tally", "aria-label": label },
        String(tally ?? "?"),
      );
      element.addEventListener("click", () =>
        this.#mark(cells.filter((cell) => this.#sheet.at(cell) === "open").map((cell) => [cell, "water"])),
      );
      return element;
    });
    this.#board.element.append(
      html("div", { class: "tallies across" }, ...buttons.slice(0, columns.length)),
      html("div", { class: "tallies down" }, ...buttons.slice(columns.length)),
    );
  }

  /** @param {PointerEvent} press a drag from a cell gives the open ones that it crosses what a tap would give that cell */
  #paint(press) {
    const first = this.#board.cellOf(press.target);
    if (first) {
      const before = this.#sheet.at(first);
      let joined = false;
      /** @type {(cell: Cell | undefined) => void} */
      const cross = (cell) => {
        if (cell && this.#sheet.at(cell) !== NEXT[before] && [before, "open"].includes(this.#sheet.at(cell))) {
          joined = this.#mark([[cell, NEXT[before]]], joined) || joined;
        }
      };
      let [lastX, lastY] = [press.clientX, press.clientY];
      /** @type {(x: number, y: number) => void} a quick finger is far on at each event, so the way there is followed */
      const move = (x, y) => {
        const steps = Math.ceil(Math.hypot(x - lastX, y - lastY) / PAINT_PIXELS);
        for (let step = 1; step <= steps; step++) {
          const share = step / steps;
          cross(
            this.#board.cellOf(document.elementFromPoint(lastX + (x - lastX) * share, lastY + (y - lastY) * share)),
          );
        }
        [lastX, lastY] = [x, y];
      };
      followPress(press, { start: () => cross(first), move, end: () => {} });
    }
  }

  /** @param {Step} step */
  #mark(step, joined = false) {
    const changed = this.#sheet.mark(step, joined);
    if (changed) {
      this.#hasMarked = true;
      this.#redraw();
    }
    return changed;
  }

  /**
   * @param {"check" | "hint"} question
   * @returns {Promise<PuzzleVerdict>}
   */
  #judge(question) {
    const body = { text: this.#sheet.puzzle.text, ...this.#sheet.marks };
    return insist(() => ask(`puzzle/${question}`, { body, seconds: LONG_SECONDS }));
  }

  async #hint() {
    const marks = JSON.stringify(this.#sheet.marks);
    if (!this.#solved) {
      this.#sheet.takeHint({ marks, verdict: this.#sheet.hint ?? (await this.#judge("hint")) });
      this.#redraw();
    }
  }

  /** @param {PuzzleVerdict} hint */
  #showHint({ wrong, step }) {
    const { puzzle } = this.#sheet;
    if (wrong.length > 0) {
      this.#board.highlight("illegal", wrong);
      this.#advise(
        [say("puzzle.wrong", { cells: namesOf(wrong, puzzle) })],
        wrong.map((cell) => [cell, "open"]),
      );
    } else if (step) {
      /** @type {(cells: Cell[], guess: Guess) => Step} */
      const as = (cells, guess) => cells.map((cell) => [cell, guess]);
      this.#board.highlight("covered", [...step.decks, ...step.water]);
      this.#advise(step.sentences, [...as(step.decks, "deck"), ...as(step.water, "water")]);
    }
  }

  /**
   * @param {string[]} sentences
   * @param {Step} step
   */
  #advise(sentences, step = []) {
    this.#advice.replaceChildren(...sentences.map((sentence) => html("p", {}, sentence)));
    this.#hinted = step;
    this.#apply.disabled = step.length === 0;
  }

  #redraw() {
    const sheet = this.#sheet;
    const { puzzle, progress, marks, hint } = sheet;
    if (!isStoring()) {
      warnOfNoStorage(say("unstored.puzzle"));
    }
    /** @type {(cell: Cell, figure: string) => import("./board.js").Note} */
    const note = (cell, figure) => ({ cell, figure, words: say(`puzzle.${figure}`) });
    this.#board.showNotes("pencil", [
      ...marks.decks.map((cell) => note(cell, "deck")),
      ...marks.water.map((cell) => note(cell, "water")),
    ]);
    this.#board.showNotes(
      "clue",
      puzzle.givens.map(({ cell, part }) => note(cell, `given-${part.toLowerCase()}`)),
    );
    this.#board.highlight("illegal", []);
    this.#board.highlight("covered", []);
    this.#advise([]);
    if (hint) {
      this.#showHint(hint);
    }
    const buttons = this.screen.querySelectorAll(".line-tally");
    for (const [index, { tally, cells }] of this.#lines().entries()) {
      const decks = cells.filter((cell) => sheet.at(cell) === "deck").length;
      buttons[index]?.setAttribute("data-count", decks === tally ? "met" : decks > (tally ?? decks) ? "over" : "short");
    }
    button(this.screen, ".undo").setAttribute("aria-disabled", String(progress.steps.length === 0));
    // Only a whole fleet can be the solution, which saves a request for every other mark.
    const fleet = puzzle.classes.reduce((sum, { count, poses }) => sum + count * poses[0].cells.length, 0);
    if (marks.decks.length === fleet || this.#solved) {
      this.#checkSolved();
    }
  }

  /** @param {PuzzleVerdict} verdict */
  #showSolution({ solution, wrong }) {
    const justNow = solution && !this.#solved && this.#hasMarked;
    this.#solved = Boolean(solution);
    this.screen.classList.toggle("solved", this.#solved);
    this.#board.showFleet(solution ?? { ships: [], mines: [] });
    const { hints } = this.#sheet.progress;
    if (solution) {
      this.#advise([hints > 0 ? say("puzzle.solved-with", { count: hints }) : say("puzzle.solved")]);
    }
    if (wrong.length > 0 && this.#hinted.length === 0) {
      this.#advise([say("puzzle.not-yet")]);
    }
    if (justNow) {
      soundEnding(true);
    }
  }
}

/**
 * @param {string} name under which its progress is kept
 * @param {() => Promise<import("./types.js").Puzzle>} fetchPuzzle
 */
async function openPuzzle(name, fetchPuzzle) {
  const stored = () => kept(name, /** @type {Progress | null} */ (null));
  const puzzle = stored()?.puzzle ?? (await insist(fetchPuzzle));
  const progress = stored() ?? { puzzle, steps: [], hints: 0 };
  keep(name, progress);
  const { screen } = new PuzzleScreen(name, progress);

  const link = find(screen, ".puzz-link", HTMLAnchorElement);
  link.href = puzzle.link ?? "";
  link.hidden = !puzzle.link;
  const text = find(screen, "textarea", HTMLTextAreaElement);
  const open = async () => {
    // Read here first, so that a refusal leaves the text to be mended.
    location.assign(`#${new URLSearchParams({ text: (await readPuzzle(text.value)).text })}`);
  };
  onPress(button(screen, ".open"), open, (problem) => part(screen, ".refusal").replaceChildren(messageOf(problem)));
  return screen;
}

/** @type {(text: string) => Promise<import("./types.js").Puzzle>} */
const readPuzzle = (text) => ask("puzzle/read", { body: { text }, seconds: LONG_SECONDS });

async function showPuzzle() {
  const address = new URLSearchParams(location.hash.slice(1));
  const text = address.get("text");
  if (text !== null) {
    const screen = await openPuzzle(`puzzle.own.${text}`, () => readPuzzle(text));
    part(screen, "h1").textContent = say("puzzle.own");
    return;
  }
  const grade = GRADES.find((each) => each === address.get("grade")) ?? kept("puzzle-grade", "easy");
  const now = new Date();
  const today = String(now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate());
  const number = address.get("number") ?? today;
  if (!/^[0-9]{1,9}$/.test(number)) {
    showNotice(say("failed.title"), say("puzzle.no-such"), say("puzzle.today"), () => location.assign("puzzle.html"));
    return;
  }
  // With its number in the address, a puzzle outlasts midnight and can be sent to a friend.
  history.replaceState(null, "", `#${new URLSearchParams({ grade, number })}`);
  keep("puzzle-grade", grade);

  const name = `puzzle.${grade}.${number}`;
  const make = () => ask(`puzzle?${new URLSearchParams({ grade, number })}`, { seconds: LONG_SECONDS });
  const screen = await openPuzzle(name, make);

  const day = now.toLocaleDateString(language, { day: "numeric", month: "long" });
  part(screen, "h1").textContent = number === today ? say("puzzle.daily", { day }) : say("puzzle.numbered", { number });
  for (const each of GRADES) {
    const attributes = {
      class: "button",
      href: `#grade=${each}&number=${number}`,
      "aria-current": String(each === grade),
    };
    part(screen, ".grades").append(html("a", attributes, say(`puzzle.${each}`)));
  }
  find(screen, ".another", HTMLAnchorElement).href = `#grade=${grade}&number=${Math.ceil(Math.random() * 999_999)}`;
}

window.addEventListener("hashchange", () => location.reload());
await startPage();
showPuzzle().catch((problem) =>
  showNotice(say("failed.title"), messageOf(problem), say("puzzle.today"), () => location.assign("puzzle.html")),
);
