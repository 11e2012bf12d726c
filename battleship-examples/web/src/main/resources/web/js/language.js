// The page's words. A folder of texts has a JSON file for each language, from keys to sentences with {placeholders}.
// In place of a sentence may stand its forms for the plural categories of Intl.PluralRules, chosen by {count}.

import { keep, kept } from "./storage.js";

/** Each by its own name. */
export const LANGUAGES = new Map([
  ["en", "English"],
  ["ru", "Русский"],
]);

/** The player's choice, or else the first of the browser's languages that the page speaks. */
export const language =
  [kept("language", ""), ...navigator.languages]
    .map((tag) => tag.split("-")[0] ?? "")
    .find((tag) => LANGUAGES.has(tag)) ?? "en";

const plurals = new Intl.PluralRules(language);
/** @type {Map<string, string | Record<string, string>>} */
const texts = new Map();

/** @param {string} folder from the start page, such as "texts" */
export async function loadTexts(folder) {
  const response = await fetch(new URL(`../${folder}/${language}.json`, import.meta.url));
  for (const [key, text] of Object.entries(await response.json())) {
    texts.set(key, text);
  }
}

/** @type {(key: string) => boolean} */
export const canSay = (key) => texts.has(key);

/**
 * @param {string} key
 * @param {Record<string, string | number>} values for the placeholders
 */
export function say(key, values = {}) {
  const text = texts.get(key);
  const form = typeof text === "object" ? (text[plurals.select(Number(values.count))] ?? text.other) : text;
  if (form === undefined) {
    throw new Error(`No text has the key ${key}`);
  }
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString(language) ?? "");
}

/** @type {(ship: string) => boolean} whether it goes by its size, so that its picture says all that its name does */
export const isUnnamed = (ship) => /^\d+-decker$/.test(ship);

/**
 * The name of a ship, an ability or an opponent: its text under "name.", or else as the rules spell it.
 * @param {string} name
 */
export function named(name) {
  if (isUnnamed(name)) {
    return say("ship.unnamed", { size: Number.parseInt(name, 10) });
  }
  return canSay(`name.${name}`) ? say(`name.${name}`) : name;
}

/** @type {(name: string) => string} as much of a name as fits a cell */
export const initialsOf = (name) => [...named(name)].slice(0, 2).join("");

/**
 * Fills in markup: data-text has the key of an element's text, and data-label that of its aria-label.
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/** @param {string} tag */
export function switchLanguage(tag) {
  keep("language", tag);
  location.reload();
}
