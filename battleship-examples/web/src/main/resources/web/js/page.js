// What every page has round its main element: the masthead, the alerts and the screen reader's log.

import { html, part } from "./dom.js";
import { LANGUAGES, language, loadTexts, say, switchLanguage, translate } from "./language.js";
import { useLooks } from "./ship-art.js";
import { attachSoundSwitch } from "./sound.js";
import { fragmentOf, keepToken } from "./storage.js";

/** @type {[address: string, key: string][]} */
const PAGES = [
  ["campaign/", "page.campaign"],
  ["puzzle.html", "page.puzzle"],
];

/** @type {(address: string) => string} an address from the start page, which works on any page */
export const fromStart = (address) => new URL(`../${address}`, import.meta.url).href;

/** @param {...string} folders of texts that this page needs beyond the common ones */
export async function startPage(...folders) {
  await Promise.all(["texts", ...folders].map(loadTexts));
  document.documentElement.lang = language;
  document.title = say("title");
  document.body.prepend(masthead());
  document.body.append(
    html(
      "div",
      { class: "alerts" },
      html("p", { id: "offline", role: "alert" }),
      html("p", { id: "problem", role: "alert" }),
    ),
    html("div", { id: "announcer", class: "unseen", role: "log", "aria-live": "polite" }),
  );
  translate(document);
}

/**
 * Goes to a seat's game. Its end offers only the way back, in place of a rematch and a new game.
 * @param {string} token
 * @param {import("./storage.js").Way} back
 */
export function openGame(token, back) {
  location.assign(fromStart(fragmentOf(keepToken(token, { back }))));
}

/**
 * Takes on the words and the pictures of the page that opened a game.
 * @param {import("./storage.js").Way} [back]
 */
export async function adoptWay(back) {
  if (back?.texts) {
    await loadTexts(back.texts);
  }
  if (back?.looks) {
    useLooks((await import(fromStart(back.looks))).looks);
  }
  if (back?.resign) {
    part(document, "#resign-title").after(html("p", {}, say(back.resign)));
  }
}

function masthead() {
  const icon = html("img", { src: fromStart("img/icon.svg"), alt: "", width: 28, height: 28 });
  const name = html("span", {}, "battleship", html("b", {}, "4j"));
  const links = PAGES.map(([address, key]) => {
    const isHere = location.href.startsWith(fromStart(address));
    return html(
      "a",
      { class: "button quiet", href: fromStart(address), "aria-current": isHere ? "page" : "false" },
      say(key),
    );
  });
  const sound = html("button", { id: "sound", class: "quiet toggle", type: "button" }, say("sound"));
  attachSoundSwitch(sound);
  return html(
    "header",
    { class: "masthead" },
    html("a", { class: "brand", href: fromStart(""), "aria-label": "battleship4j" }, icon, name),
    html("nav", {}, ...links),
    sound,
    ...[...LANGUAGES].filter(([tag]) => tag !== language).map(languageButton),
  );
}

/** @param {[tag: string, name: string]} other */
function languageButton([tag, name]) {
  const element = html(
    "button",
    { class: "quiet language", type: "button", lang: tag, title: name },
    tag.toUpperCase(),
  );
  element.addEventListener("click", () => switchLanguage(tag));
  return element;
}
