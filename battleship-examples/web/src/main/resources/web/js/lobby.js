/** @import {Cell, Variant} from "./types.js" */
import { createGame, fetchOptions, openGame } from "./api.js";
import { button, find, html, onPress, part, showScreen, svg } from "./dom.js";
import { listGames } from "./game-list.js";
import { Geometry } from "./geometry.js";
import { canSay, say } from "./language.js";
import { messageOf, report } from "./messages.js";
import { showRules } from "./rules.js";
import { drawSeaLines, drawShip, pictureOfShip } from "./ship-art.js";
import { keep, kept, randomText, secret } from "./storage.js";
import { botTitle, variantTitle } from "./words.js";

const FRIEND = "friend";
const REQUEST_BYTES = 256 * 1024;
/** The form on a first visit. Without a text of the player's own, the rules box shows the chosen variant. */
const USUAL = { opponent: "level-4", shelf: "presets", rules: "classic", remember: true, text: "" };

/** @param {(token: string) => void} onCreated */
export async function showLobby(onCreated) {
  const { presets, catalogue, bots } = await fetchOptions();
  const screen = showScreen("lobby");
  const form = find(screen, "form", HTMLFormElement);
  const text = find(screen, "textarea", HTMLTextAreaElement);
  const remember = find(screen, "[name=remember]", HTMLInputElement);
  const choices = { ...USUAL, ...kept("lobby", {}) };
  const shelves = { presets, catalogue };
  const chosenVariant = () => [...presets, ...catalogue].find(({ rules }) => rules.name === choices.rules);

  for (const bot of bots) {
    const level = /^level-(\d+)$/.exec(bot)?.[1];
    part(screen, level ? ".levels" : ".strategies").append(choice("opponent", bot, level ?? botTitle(bot)));
    part(screen, `[value="${bot}"]`).setAttribute("aria-label", botTitle(bot));
  }
  part(screen, ".strategies").append(choice("opponent", FRIEND, say("lobby.friend")));
  part(screen, ".shelves").append(
    ...["presets", "catalogue", "custom"].map((name) => choice("shelf", name, say(`lobby.${name}`))),
  );
  for (const [shelf, variants] of Object.entries(shelves)) {
    // Each shelf is a group of its own, since a few variants stand on both.
    part(screen, `.${shelf}`).append(...variants.map((variant) => variantChoice(`rules ${shelf}`, variant)));
  }

  const showChoices = () => {
    for (const radio of form.querySelectorAll("input")) {
      const chosen =
        radio.name === "opponent" ? choices.opponent : radio.name === "shelf" ? choices.shelf : choices.rules;
      radio.checked = radio === remember ? choices.remember : radio.value === chosen;
    }
    for (const shelf of ["presets", "catalogue", "custom"]) {
      part(screen, `.${shelf}`).hidden = shelf !== choices.shelf;
    }
    const isCustom = choices.shelf === "custom";
    const about = `about.${choices.opponent}`;
    const opponent = choices.opponent === FRIEND ? say("game.friendly") : botTitle(choices.opponent);
    part(screen, ".about").textContent = say(canSay(about) ? about : "about.level");
    part(screen, ".memory").classList.toggle("unused", choices.opponent === FRIEND);
    part(screen, ".start small").textContent = `${variantTitle(isCustom ? "custom" : choices.rules)} · ${opponent}`;
    button(screen, ".explain").hidden = isCustom;
    text.value = choices.text || (chosenVariant()?.rules.text ?? "");
  };
  const source = find(screen, ".refill select", HTMLSelectElement);
  const variants = new Map([...presets, ...catalogue].map(({ rules }) => [rules.name, rules.text]));
  source.append(...[...variants.keys()].map((name) => html("option", { value: name }, variantTitle(name))));
  button(screen, ".refill button").addEventListener("click", () => {
    // As typing, so that the browser's undo brings the player's own text back.
    text.focus();
    text.select();
    document.execCommand("insertText", false, variants.get(source.value));
  });
  form.addEventListener("input", ({ target }) => {
    if (target === source) {
      return;
    }
    if (target instanceof HTMLInputElement) {
      Object.assign(choices, {
        [target.name.split(" ")[0] ?? ""]: target === remember ? target.checked : target.value,
      });
      showChoices();
    } else {
      choices.text = text.value;
    }
    part(screen, ".refusal").replaceChildren();
    keep("lobby", choices);
  });
  showChoices();
  const card = form.querySelector(".variants:not([hidden]) .choice:has(:checked)");
  card?.parentElement?.scrollBy(
    0,
    card.getBoundingClientRect().top - card.parentElement.getBoundingClientRect().top - 4,
  );

  button(screen, ".explain").addEventListener("click", () => {
    const variant = chosenVariant();
    return variant && showRules(variant.rules);
  });
  const start = async () => {
    const rules = choices.shelf === "custom" ? text.value : (chosenVariant()?.rules.text ?? "");
    const bot = { bot: choices.opponent, memory: choices.remember ? secret("memory") : undefined };
    onCreated((await createGame({ rules, claim: randomText(16), ...(choices.opponent !== FRIEND && bot) })).token);
  };
  const refuse = (/** @type {unknown} */ problem) => part(screen, ".refusal").replaceChildren(messageOf(problem));
  onPress(button(screen, ".start"), start, refuse);

  const picker = find(screen, "[type=file]", HTMLInputElement);
  /** @param {File} file */
  const open = async (file) => {
    const bot = choices.opponent !== FRIEND && { bot: choices.opponent };
    // One byte more than the server takes is enough for it to refuse a file of any size.
    const text = await file.slice(0, REQUEST_BYTES + 1).text();
    onCreated((await openGame({ text, claim: randomText(16), ...bot })).token);
  };
  button(screen, ".open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await Promise.all([...(picker.files ?? [])].map(open)).catch(refuse);
    picker.value = "";
  });

  drawHero(find(screen, ".hero-art", SVGSVGElement));
  listGames(part(screen, ".recent")).catch(report);
}

/**
 * @param {string} group
 * @param {string} value
 * @param {string} title
 * @param {...Node} details
 */
function choice(group, value, title, ...details) {
  const radio = html("input", { type: "radio", name: group, value });
  return html("label", { class: "choice" }, radio, html("strong", {}, title), ...details);
}

/**
 * A card with the variant's board, its sentence and its fleet.
 * @param {string} group
 * @param {Variant} variant
 */
function variantChoice(group, { rules: { name }, board, classes, sentence }) {
  const ships = classes.flatMap(({ count, poses: [pose] }) => Array.from({ length: count }, () => pictureOfShip(pose)));
  return choice(
    group,
    name,
    variantTitle(name),
    html("small", { class: "size" }, board),
    html("small", {}, sentence ?? say(`about.variant.${name}`)),
    html("span", { class: "fleet" }, ...ships),
  );
}

/** @param {SVGSVGElement} picture */
function drawHero(picture) {
  /** @type {(column: number, row: number, length: number) => {cells: Cell[]}} */
  const across = (column, row, length) => ({ cells: Array.from({ length }, (_, step) => [column + step, row]) });
  /** @type {(mark: string, x: number, y: number) => SVGElement} */
  const mark = (name, x, y) => svg("image", { href: `img/${name}.svg`, x, y, width: 1, height: 1 });
  picture.append(
    drawSeaLines(new Geometry("RECTANGLE", 9, 4)),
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
