/** @import {Way} from "./storage.js" */
/** @import {State} from "./types.js" */
import { Seat } from "./api.js";
import { BattleScreen } from "./battle.js";
import { html, onPress, part, showScreen } from "./dom.js";
import { say } from "./language.js";
import { linksDialog } from "./links.js";
import { report, showNotice } from "./messages.js";
import { insist, pause, Refusal } from "./network.js";
import { adoptWay, fromStart } from "./page.js";
import { PlacingScreen } from "./placing.js";
import { showRules } from "./rules.js";
import { keepToken } from "./storage.js";

const HIDDEN_MILLISECONDS = 2000;
const GONE = 410;
const UNPLAYABLE = 422;

/** What a spectator sees until both fleets are placed. */
class WaitingScreen {
  constructor() {
    showScreen("waiting");
  }

  update() {}
}

/**
 * Shows a game to a player or a spectator, and keeps it up to date.
 * @param {"seat" | "watch"} route
 * @param {string} token
 * @param {Way} [back]
 */
export async function showGame(route, token, back) {
  await adoptWay(back);
  /** @type {PlacingScreen | BattleScreen | WaitingScreen | undefined} */
  let screen;
  let mayChange = true;

  const seat = new Seat(route, token, (sent) => {
    const state = renamed(sent, back);
    if (!screen) {
      addToMasthead(seat, state, back);
    }
    if (state.invitation) {
      // So that the host's own invitation leads back to this seat, and not to the friend's.
      keepToken(token, { invitation: state.invitation });
    }
    const Screen = state.phase !== "PLACING" ? BattleScreen : state.spectator ? WaitingScreen : PlacingScreen;
    if (!(screen instanceof Screen)) {
      screen = new Screen(seat, state, back);
    }
    screen.update(state);
    // A friend may yet offer a rematch.
    mayChange = state.phase !== "FINISHED" || !(state.bot || state.spectator || state.rematch);
    document.title =
      state.yourTurn && !state.spectator ? `${say("headline.your-turn")} · ${say("title")}` : say("title");
  });
  await follow(seat, () => mayChange);
}

/**
 * A state with the names that the page which opened the game has for it.
 * @param {State} state
 * @param {Way} [back]
 * @returns {State}
 */
function renamed(state, back) {
  return {
    ...state,
    bot: back?.opponent ?? state.bot,
    rules: { ...state.rules, name: back?.title ?? state.rules.name },
  };
}

/**
 * @param {Seat} seat
 * @param {() => boolean} mayChange
 */
async function follow(seat, mayChange) {
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort());
  window.addEventListener("online", () => waiting.abort());
  let connected = false;
  const look = async () => {
    waiting = new AbortController();
    // A browser has only six connections to a server, so a hidden tab looks now and then rather than hold one.
    const signal = connected && !document.hidden ? waiting.signal : undefined;
    connected = false;
    try {
      await seat.refresh(signal);
      connected = true;
    } catch (problem) {
      if (!signal?.aborted) {
        throw problem;
      }
    }
  };
  while (mayChange()) {
    try {
      await insist(look);
    } catch (problem) {
      if (problem instanceof Refusal && problem.status === GONE) {
        return showNotice(say("gone.title"), say("gone.text"));
      }
      if (problem instanceof Refusal && problem.status === UNPLAYABLE) {
        return showNotice(say("failed.title"), problem.message, say("failed.retry"), () => location.reload());
      }
      report(problem);
      await pause(HIDDEN_MILLISECONDS);
    }
    if (document.hidden) {
      await pause(HIDDEN_MILLISECONDS);
    }
  }
}

/**
 * @param {Seat} seat
 * @param {State} state
 * @param {Way} [back]
 */
function addToMasthead(seat, state, back) {
  const nav = part(document, ".masthead nav");
  /** @type {(name: string, action: () => unknown) => HTMLElement} */
  const tool = (name, action) => {
    const element = html("button", { id: `show-${name}`, class: "quiet", type: "button" }, say(`${name}.open`));
    onPress(element, action, report);
    return element;
  };
  const links = state.spectator || back ? [] : [tool("links", linksDialog(seat))];
  nav.after(
    tool("rules", () => showRules(state.rules, state)),
    ...links,
  );
  nav.classList.toggle("in-game", !back);
  if (back) {
    nav.replaceChildren(html("a", { class: "button quiet", href: fromStart(back.address) }, say(back.text)));
  }
}
