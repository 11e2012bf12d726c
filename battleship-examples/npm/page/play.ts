/** A game against a bot with no server. The page holds no rule: it draws views, and asks the package. */
import {
  botMove,
  botNames,
  type Cell,
  explainRules,
  Game,
  type Mark,
  type MoveResult,
  makeRules,
  type Player,
  presetNames,
  randomFleet,
  type View,
} from "../package/index.js";

const YOU = 1;
const BOT = 2;
const SIGNS: Partial<Record<Mark, string>> = {
  dot: "·",
  miss: "○",
  hit: "×",
  sunk: "×",
  mine: "✹",
  "spent-mine": "!",
  island: "▲",
};

const form = find("form", HTMLFormElement);
const rulesChoice = find("[name=rules]", HTMLSelectElement);
const botChoice = find("[name=bot]", HTMLSelectElement);
let game = Game.start();
let aimed: Cell[] = [];

function find<T extends Element>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (found instanceof type) {
    return found;
  }
  throw new Error(`the page has no ${selector}`);
}

function start(): void {
  const rules = rulesChoice.value;
  game = Game.start(rules)
    .place(YOU, randomFleet(rules, { player: YOU }))
    .place(BOT, randomFleet(rules, { player: BOT }));
  aimed = [];
  find("#rules", HTMLElement).textContent = explainRules(rules)
    .map(({ message }) => message)
    .join(" ");
  show([]);
}

/** A volley is fired with its last cell. */
function aim(cell: Cell): void {
  aimed = aimed.includes(cell) ? aimed.filter((other) => other !== cell) : [...aimed, cell];
  const before = game.moveCount;
  if (aimed.length === game.shotsThisTurn) {
    game = game.fire(YOU, aimed);
    aimed = [];
    while (!game.isOver && game.turn === BOT) {
      game = game.play(botMove(game.viewFor(BOT), { bot: botChoice.value }));
    }
  }
  show(game.history.slice(before));
  const buttons = [...document.querySelectorAll("button")];
  buttons
    .slice(buttons.findIndex((button) => button.value === cell))
    .find((button) => !button.disabled)
    ?.focus();
}

function show(latest: MoveResult[]): void {
  const view = game.viewFor(YOU);
  drawGrid(find("#enemy", HTMLTableElement), "Enemy waters", view, BOT);
  drawGrid(find("#own", HTMLTableElement), "Your fleet", view, YOU);
  const shotsLeft = game.shotsThisTurn - aimed.length;
  const next = game.isOver
    ? game.winner === YOU
      ? "You win."
      : "The bot wins."
    : `Choose ${shotsLeft === 1 ? "a cell" : `${shotsLeft} cells`}.`;
  find("#status", HTMLElement).textContent = `${answers("You", YOU, latest)}${answers("The bot", BOT, latest)}${next}`;
}

function answers(who: string, player: Player, moves: MoveResult[]): string {
  const shots = moves.flatMap((result) => result.shots).filter((shot) => shot.player === player);
  return shots.length === 0 ? "" : `${who}: ${shots.map((shot) => `${shot.cell} ${shot.outcome}`).join(", ")}. `;
}

function drawGrid(table: HTMLTableElement, caption: string, view: View, owner: Player): void {
  const heading = (text: string) => Object.assign(document.createElement("th"), { textContent: text });
  const targets = new Set(owner === BOT ? game.targets : []);
  table.replaceChildren();
  table.createCaption().textContent = caption;
  table.insertRow().append(document.createElement("td"), ...view.columns.map(heading));
  view.sides[owner === YOU ? 0 : 1].marks.forEach((marks, row) => {
    const line = table.insertRow();
    line.append(heading(view.rows[row] ?? ""));
    marks.forEach((mark, column) => {
      const [across, down] = [view.columns[column], view.rows[row]];
      const cell = view.rules.lettered === "columns" ? `${across}${down}` : `${down}${across}`;
      const button = Object.assign(document.createElement("button"), {
        value: cell,
        className: mark,
        textContent: SIGNS[mark] ?? "",
        disabled: !targets.has(cell),
        ariaLabel: `${cell} ${mark}`,
        ariaPressed: String(owner === BOT && aimed.includes(cell)),
        onclick: () => aim(cell),
      });
      line.insertCell().append(button);
    });
  });
}

// This page has no way to aim an ability, or to note which shots of a volley may have hit.
const presets = presetNames().filter((name) => {
  const { sides, volleyAnswer } = makeRules(name);
  return sides[0].abilities.length === 0 && volleyAnswer === "each";
});
rulesChoice.append(...presets.map((name) => new Option(name)));
botChoice.append(...botNames().map((name) => new Option(name, name, false, name === "density")));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
start();
