import { button, html, part, showScreen } from "./dom.js";

const PROBLEM_MILLISECONDS = 6000;
const ANNOUNCEMENTS_KEPT = 10;
let problemTimer = 0;

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  const announcer = part(document, "#announcer");
  announcer.append(html("p", {}, text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) {
    announcer.firstElementChild?.remove();
  }
}

/** @param {unknown} problem an error or a sentence */
export function messageOf(problem) {
  return problem instanceof Error ? problem.message : String(problem);
}

/**
 * Shows a problem for a while.
 * @param {unknown} problem
 */
export function report(problem) {
  const box = part(document, "#problem");
  box.textContent = messageOf(problem);
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => box.replaceChildren(), PROBLEM_MILLISECONDS);
}

/** @param {boolean} offline */
export function showOffline(offline) {
  const box = part(document, "#offline");
  const text = offline ? "The server does not answer. Your game is saved; reconnecting…" : "";
  if (box.textContent !== text) {
    box.textContent = text;
  }
}

/**
 * A screen with one thing to say and one button.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
export function showNotice(title, text, label = "Start a new game", action = () => location.assign("./")) {
  const screen = showScreen("notice");
  part(screen, "h1").textContent = title;
  part(screen, "p").textContent = text;
  button(screen, "button").textContent = label;
  button(screen, "button").addEventListener("click", action, { once: true });
}
