import { html, onPress, part } from "./dom.js";
import { say } from "./language.js";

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
  problemTimer = setTimeout(clearProblem, PROBLEM_MILLISECONDS);
}

/** Takes a problem away once the player has done something that worked. */
export function clearProblem() {
  part(document, "#problem").replaceChildren();
}

/** @type {Map<symbol, string>} */
const outages = new Map();

/**
 * Shows a banner for as long as any request is being repeated.
 * @param {symbol} waiter
 * @param {string | undefined} cause none once it has had its answer
 */
export function showOffline(waiter, cause) {
  if (cause) {
    outages.set(waiter, cause);
  } else {
    outages.delete(waiter);
  }
  const [first] = outages.values();
  const text = first ? say("network.retrying", { cause: first }) : "";
  const box = part(document, "#offline");
  if (box.textContent !== text) {
    box.textContent = text;
  }
}

/**
 * A screen with one thing to say and one button.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} action
 */
export function showNotice(
  title,
  text,
  label = say("game.new"),
  action = () => location.assign(new URL("..", import.meta.url)),
) {
  const heading = html("h1", { tabindex: -1 }, title);
  const go = html("button", { class: "primary", type: "button" }, label);
  onPress(go, action, report);
  part(document, "main").replaceChildren(html("section", { class: "notice panel" }, heading, html("p", {}, text), go));
  heading.focus();
}
