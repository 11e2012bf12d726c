/** @import {KeptSeat} from "./storage.js" */
/** @import {State} from "./types.js" */
import { pause, Refusal, Seat } from "./api.js";
import { BattleScreen } from "./battle.js";
import { button, find, part } from "./dom.js";
import { report, showNotice, showOffline } from "./messages.js";
import { PlacingScreen } from "./placing.js";
import { keepSeat } from "./storage.js";
import { gameTitle } from "./words.js";

const RETRY_MILLISECONDS = 1000;
const HIDDEN_MILLISECONDS = 2000;

/**
 * Shows a seat's game and keeps it up to date until it is over.
 * @param {KeptSeat} kept
 */
export async function showGame(kept) {
  /** @type {PlacingScreen | BattleScreen | undefined} */
  let screen;
  let finished = false;

  const seat = new Seat(kept.token, (state) => {
    if (!screen) {
      keepSeat({ ...kept, title: gameTitle(state) });
      offerRules(state);
    }
    const Screen = state.phase === "PLACING" ? PlacingScreen : BattleScreen;
    if (!(screen instanceof Screen)) {
      screen = new Screen(seat, state);
    }
    screen.update(state);
    finished = state.phase === "FINISHED";
    document.title = state.yourTurn ? "Your turn · Battleship" : "Battleship";
  });

  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort());
  let connected = false;
  while (!finished) {
    waiting = new AbortController();
    try {
      // A browser has only six connections to a server, so a hidden tab looks now and then rather than hold one.
      await seat.refresh(connected && !document.hidden ? waiting.signal : undefined);
      connected = true;
    } catch (problem) {
      if (problem instanceof Refusal && problem.status === 401) {
        showOffline(false);
        return showNotice("This game is gone", "The server no longer has it.");
      }
      if (problem instanceof Refusal) {
        report(problem);
      }
      connected = waiting.signal.aborted;
    }
    showOffline(!connected);
    if (!connected || document.hidden) {
      await pause(connected ? HIDDEN_MILLISECONDS : RETRY_MILLISECONDS);
    }
  }
}

/** @param {State} state */
function offerRules(state) {
  const dialog = find(document, "#rules", HTMLDialogElement);
  part(dialog, "p").textContent = state.rules.facts.join(" ");
  part(dialog, "pre").textContent = state.rules.text;
  const opener = button(document, "#show-rules");
  opener.hidden = false;
  opener.addEventListener("click", () => dialog.showModal());
}
