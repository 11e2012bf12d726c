// Picks the screen from the address: #game=KEY, #join=INVITATION, #seat=TOKEN, #watch=CODE, or the lobby.

/** @import {KeptSeat} from "./storage.js" */
import { fetchInvitedRules, joinGame } from "./api.js";
import { html, part } from "./dom.js";
import { showGame } from "./game.js";
import { say } from "./language.js";
import { warnOfNoStorage } from "./links.js";
import { showLobby } from "./lobby.js";
import { messageOf, showNotice } from "./messages.js";
import { Refusal } from "./network.js";
import { startPage } from "./page.js";
import { showRules } from "./rules.js";
import { isStoring, keepToken, keptSeats, secret } from "./storage.js";
import { variantTitle } from "./words.js";

/** @param {KeptSeat} seat */
function enter({ key, token, back }) {
  // Going back from a game should reach the lobby, but not a used invitation or a private link.
  history[location.hash ? "replaceState" : "pushState"](null, "", `#game=${key}`);
  if (!isStoring()) {
    warnOfNoStorage(say("unstored.game"), `#seat=${token}`);
  }
  showGame("seat", token, back);
}

/**
 * Only the button claims the seat, so a link preview that opens the address claims nothing.
 * @param {string} invitation
 */
async function showInvitation(invitation) {
  // A guest whose answer was lost has used the invitation, and may still claim it again.
  const rules = await fetchInvitedRules(invitation).catch(() => undefined);
  const text = rules ? say("invited.rules", { rules: variantTitle(rules.name) }) : say("invited.text");
  showNotice(say("invited.title"), text, say("invited.accept"), async () => {
    try {
      enter(keepToken((await joinGame(invitation, secret("claim"))).token, { invitation }));
    } catch (problem) {
      if (!(problem instanceof Refusal && problem.status === 410)) {
        throw problem;
      }
      showNotice(say("invited.taken"), problem.message);
    }
  });
  if (rules) {
    const explain = html("button", { class: "explain", type: "button" }, say("lobby.explain"));
    explain.addEventListener("click", () => showRules(rules));
    part(document, ".notice").append(explain);
  }
}

async function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [invitation, token, code] = ["join", "seat", "watch"].map((name) => address.get(name));
  const seat = keptSeats().find((kept) => kept.key === address.get("game") || kept.invitation === invitation);
  if (seat) {
    enter(seat);
  } else if (token) {
    enter(keepToken(token));
  } else if (invitation) {
    await showInvitation(invitation);
  } else if (code) {
    await showGame("watch", code);
  } else if (address.has("game")) {
    showNotice(say("elsewhere.title"), say("elsewhere.text"));
  } else {
    await showLobby((created) => enter(keepToken(created)));
  }
}

// A page shows one game at most, so no screen needs tearing down.
window.addEventListener("hashchange", () => location.reload());
await startPage();
route().catch((problem) =>
  showNotice(say("failed.title"), messageOf(problem), say("failed.retry"), () => location.reload()),
);
