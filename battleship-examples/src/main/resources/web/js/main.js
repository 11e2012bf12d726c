// Picks the screen from the address: #game=KEY, #join=INVITATION, or the lobby.

/** @import {KeptSeat} from "./storage.js" */
import { joinGame, Refusal } from "./api.js";
import { button } from "./dom.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { messageOf, showNotice } from "./messages.js";
import { attachSoundSwitch } from "./sound.js";
import { keepNewSeat, keptSeats } from "./storage.js";

/** @param {KeptSeat} seat */
function enter(seat) {
  // Going back from a game should reach the lobby, but not a used invitation.
  history[location.hash ? "replaceState" : "pushState"](null, "", `#game=${seat.key}`);
  showGame(seat);
}

/** @param {unknown} problem */
function showUnreachable(problem) {
  showNotice("Something went wrong", messageOf(problem), "Try again", () => location.reload());
}

/**
 * Only the button claims the seat, so a link preview that opens the address claims nothing.
 * @param {string} invitation
 */
function showInvitation(invitation) {
  showNotice("You are invited", "A friend challenges you to a game of Battleship.", "Take the seat", async () => {
    try {
      enter(keepNewSeat((await joinGame(invitation)).token, invitation));
    } catch (problem) {
      if (problem instanceof Refusal) {
        showNotice("This seat is not free", problem.message);
      } else {
        showUnreachable(problem);
      }
    }
  });
}

function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const invitation = address.get("join");
  const seat = keptSeats().find((kept) => kept.key === address.get("game") || kept.invitation === invitation);
  if (seat) {
    enter(seat);
  } else if (invitation) {
    showInvitation(invitation);
  } else if (address.has("game")) {
    showNotice("This game is elsewhere", "A seat stays in the browser that took it. To join, ask for an invitation.");
  } else {
    showLobby((token) => enter(keepNewSeat(token))).catch(showUnreachable);
  }
}

attachSoundSwitch(button(document, "#sound"));
// A page shows one game at most, so no screen needs tearing down.
window.addEventListener("hashchange", () => location.reload());
route();
