/** @typedef {{title: string, file: string, moves: string[], frames: number[][]}} Game */
/**
 * @typedef {object} Data
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {string[]} rules
 * @property {string[][]} ranking
 * @property {string[][]} cross
 * @property {string[]} lines of the pictures, which the library has drawn and escaped
 * @property {{title: string, games: Game[]}[]} pairings
 */

const STEP_MILLISECONDS = 500;
const MOVES_SAID = 3;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return element;
}

/** @type {(tag: string, text: string, more?: object) => HTMLElement} */
const withText = (tag, text, more) => Object.assign(document.createElement(tag), { textContent: text }, more);

/** @type {Data} */
const data = JSON.parse(find("data", HTMLElement).textContent ?? "");
const pairings = find("pairing", HTMLSelectElement);
const games = find("game", HTMLSelectElement);
const slider = find("move", HTMLInputElement);
const play = find("play", HTMLButtonElement);
/** @type {{lines: string[], moves: number, said: string}[]} */
let frames = [];
let timer = 0;

/**
 * @param {string} id
 * @param {string[][]} rows the first has the headings
 */
function fillTable(id, rows) {
  for (const [at, cells] of rows.entries()) {
    const row = find(id, HTMLTableElement).insertRow();
    for (const [column, text] of cells.entries()) {
      row.append(at > 0 && column > 0 ? withText("td", text) : withText("th", text, { scope: at ? "row" : "col" }));
    }
  }
}

/**
 * @param {string[]} before the lines of the frame before
 * @param {number[]} parts a number for each new line, or a negative length and a start for each run of the old ones
 */
function linesAfter(before, parts) {
  const pieces = [];
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] ?? 0;
    const start = part < 0 ? (parts[++at] ?? 0) : 0;
    pieces.push(part < 0 ? before.slice(start, start - part) : [data.lines[part] ?? ""]);
  }
  return pieces.flat();
}

function choosePairing() {
  const all = data.pairings[pairings.selectedIndex]?.games ?? [];
  games.replaceChildren(...all.map(({ title }) => new Option(title)));
  chooseGame();
}

function chooseGame() {
  const game = data.pairings[pairings.selectedIndex]?.games[games.selectedIndex];
  find("replay", HTMLElement).hidden = !game;
  frames = [];
  for (const [moves = 0, ...parts] of game?.frames ?? []) {
    const before = frames.at(-1);
    const said = game?.moves.slice(Math.max(before?.moves ?? 0, moves - MOVES_SAID), moves).join("\n") ?? "";
    frames.push({ lines: linesAfter(before?.lines ?? [], parts), moves, said });
  }
  find("file", HTMLAnchorElement).href = encodeURIComponent(game?.file ?? "");
  slider.max = String(frames.length - 1);
  show(0, false);
}

/**
 * @param {number} position
 * @param {boolean} goesOn
 */
function show(position, goesOn) {
  slider.valueAsNumber = position;
  const frame = frames[slider.valueAsNumber];
  find("boards", HTMLElement).innerHTML = frame?.lines.join("") ?? "";
  find("said", HTMLElement).textContent = frame?.said ?? "";
  find("count", HTMLElement).textContent = `${frame?.moves} / ${frames.at(-1)?.moves}`;
  clearTimeout(timer);
  timer = goesOn && frame !== frames.at(-1) ? setTimeout(() => show(position + 1, true), STEP_MILLISECONDS) : 0;
  play.textContent = data.words[timer ? "pause" : "play"] ?? "";
}

document.documentElement.lang = data.language;
for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = data.words[element.getAttribute("data-word") ?? ""] ?? "";
}
fillTable("ranking", data.ranking);
fillTable("cross", data.cross);
find("rules", HTMLElement).append(...data.rules.map((sentence) => withText("li", sentence)));
for (const { title } of data.pairings) {
  pairings.add(new Option(title));
}
pairings.addEventListener("change", choosePairing);
games.addEventListener("change", chooseGame);
slider.addEventListener("input", () => show(slider.valueAsNumber, false));
find("back", HTMLElement).addEventListener("click", () => show(slider.valueAsNumber - 1, false));
find("forward", HTMLElement).addEventListener("click", () => show(slider.valueAsNumber + 1, false));
play.addEventListener("click", () => show(slider.value === slider.max ? 0 : slider.valueAsNumber, !timer));
choosePairing();
