/** @import {Cell, Preset} from "./types.js" */
import { createGame, fetchOptions } from "./api.js";
import { button, find, html, part, showScreen, svg } from "./dom.js";
import { messageOf } from "./messages.js";
import { drawSeaLines, drawShip, pictureOf } from "./ship-art.js";
import { keptSeats } from "./storage.js";
import { titled } from "./words.js";

const CUSTOM = "custom";
const FRIEND = "friend";
const GAMES_LISTED = 20;
const USUAL_BOT = "hunter";
const MANNERS = new Map([
  ["random", "Shoots blindly"],
  ["hunter", "Follows up its hits"],
  ["density", "Goes by the odds"],
  ["admiral", "The strongest bot"],
]);

/** @type {(bot: string) => boolean} */
const isLevel = (bot) => bot.startsWith("level-");

/** @param {(token: string) => void} onCreated */
export async function showLobby(onCreated) {
  const { presets, bots } = await fetchOptions();
  const screen = showScreen("lobby");
  const form = find(screen, "form", HTMLFormElement);
  const text = find(screen, "textarea", HTMLTextAreaElement);
  const chosen = (/** @type {string} */ group) => String(new FormData(form).get(group));

  part(screen, ".presets").append(
    ...presets.map((preset) => presetChoice(preset, preset === presets[0])),
    choice("rules", CUSTOM, "Your own rules", "Any board, shapes, islands, volleys or abilities", false),
  );
  part(screen, ".opponents").append(
    ...bots
      .filter((name) => !isLevel(name))
      .map((name) => choice("opponent", name, titled(name), MANNERS.get(name) ?? "A bot", name === USUAL_BOT)),
    choice("opponent", FRIEND, "A friend", "By invitation link", false),
  );
  part(screen, ".levels").append(
    ...bots.filter(isLevel).map((name) => choice("opponent", name, titled(name), "", false)),
  );

  // Until it is edited, the text follows the chosen preset, as something to start from.
  const followChoice = () => {
    const preset = presets.find(({ rules }) => rules.name === chosen("rules"));
    text.defaultValue = preset?.rules.text ?? text.defaultValue;
    part(screen, ".facts").textContent = preset?.rules.facts.join(" ") ?? "";
    part(screen, ".custom").hidden = chosen("rules") !== CUSTOM;
  };
  form.addEventListener("change", followChoice);
  followChoice();

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const start = button(screen, ".start");
    const rules = chosen("rules") === CUSTOM ? text.value : `base: ${chosen("rules")}`;
    start.disabled = true;
    try {
      onCreated((await createGame(rules, chosen("opponent") === FRIEND ? undefined : chosen("opponent"))).token);
    } catch (problem) {
      part(screen, ".refusal").textContent = messageOf(problem);
      part(screen, ".refusal").scrollIntoView({ block: "center" });
      start.disabled = false;
      start.focus();
    }
  });

  listGames(part(screen, ".recent"));
  drawHero(find(screen, ".hero-art", SVGSVGElement));
}

/**
 * @param {string} group
 * @param {string} value
 * @param {string} title
 * @param {string} detail
 * @param {boolean} checked
 */
function choice(group, value, title, detail, checked) {
  const radio = html("input", { type: "radio", name: group, value });
  radio.checked = checked;
  return html("label", { class: "choice" }, radio, html("strong", {}, title), html("small", {}, detail));
}

/**
 * A card with the preset's fleet and its board.
 * @param {Preset} preset
 * @param {boolean} checked
 */
function presetChoice({ rules, board, classes }, checked) {
  const card = choice("rules", rules.name, titled(rules.name), board, checked);
  const ships = classes.flatMap(({ count, poses: [pose] }) =>
    Array.from({ length: count }, () => pictureOf(drawShip(pose), pose.cells)),
  );
  card.append(html("span", { class: "fleet" }, ...ships));
  return card;
}

/** @param {HTMLElement} section */
function listGames(section) {
  const seats = keptSeats().slice(0, GAMES_LISTED);
  section.hidden = seats.length === 0;
  for (const { key, title, started } of seats) {
    const when = new Date(started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const link = html("a", { class: "button", href: `#game=${key}` }, title ?? "Game", html("small", {}, when));
    part(section, "ul").append(html("li", {}, link));
  }
}

/** @param {SVGSVGElement} picture */
function drawHero(picture) {
  /** @type {(column: number, row: number, length: number) => {cells: Cell[]}} */
  const across = (column, row, length) => ({ cells: Array.from({ length }, (_, step) => [column + step, row]) });
  /** @type {(mark: string, x: number, y: number) => SVGElement} */
  const mark = (name, x, y) => svg("image", { href: `img/${name}.svg`, x, y, width: 1, height: 1 });
  picture.append(
    drawSeaLines(9, 4),
    drawShip(across(1, 1, 4)),
    drawShip(across(5, 3, 3)),
    drawShip(across(7, 0, 1)),
    mark("hit", 2, 1),
    mark("miss", 2, 2),
    mark("miss", 6, 1),
    mark("miss", 4, 0),
    mark("island", 0, 3),
    mark("mine", 3, 3),
  );
}
