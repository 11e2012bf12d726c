/** @import {KeptSeat} from "./storage.js" */
/** @import {Summary} from "./types.js" */
import { fetchSummaries } from "./api.js";
import { html, part } from "./dom.js";
import { language, say } from "./language.js";
import { keepToken, keptSeats } from "./storage.js";
import { gameTitle, standingOf } from "./words.js";

/** The most that the server sums up in one answer. */
const SEATS_A_REQUEST = 50;
/** What waits for the player comes first, and finished games last. */
const ORDER = ["your-turn", "placing", "invited", "waiting", "their-turn"];

/** @param {HTMLElement} section lists every game of this browser, and says which the server no longer has */
export async function listGames(section) {
  const seats = keptSeats().filter((seat) => !seat.back);
  // Before the answer, so that nothing jumps under the pointer.
  section.hidden = seats.length === 0;
  /** @type {{rank: number, entry: HTMLElement}[]} */
  const games = [];
  for (let from = 0; from < seats.length; from += SEATS_A_REQUEST) {
    const some = seats.slice(from, from + SEATS_A_REQUEST);
    const summaries = await fetchSummaries(some.map((seat) => seat.token));
    for (const [index, seat] of some.entries()) {
      const summary = summaries[index];
      if (summary && "unknownRule" in summary) {
        const words = html("span", {}, say("lobby.unknown-rule", { rule: summary.unknownRule }));
        const link = html("a", { class: "button", href: `#game=${seat.key}` }, words, dateOf(seat.started));
        games.push({ rank: ORDER.length, entry: html("li", {}, link) });
        continue;
      }
      if (summary?.invitation) {
        keepToken(seat.token, { invitation: summary.invitation });
      }
      if (summary) {
        const rank = ORDER.indexOf(statusOf(summary));
        games.push({ rank: rank < 0 ? ORDER.length : rank, entry: entryOf(seat, summary) });
      } else if (!seat.hidden) {
        games.push({ rank: ORDER.length, entry: goneEntryOf(seat) });
      }
    }
    part(section, "ul").replaceChildren(...games.sort((one, other) => one.rank - other.rank).map(({ entry }) => entry));
  }
  section.hidden = games.length === 0;
}

/** @param {Summary} summary */
function statusOf(summary) {
  if (summary.phase !== "PLACING") {
    return standingOf(summary);
  }
  return !summary.ready ? "placing" : summary.absent ? "invited" : "waiting";
}

/**
 * @param {KeptSeat} seat
 * @param {Summary} summary
 */
function entryOf({ key, started }, summary) {
  const status = statusOf(summary);
  const link = html(
    "a",
    { class: "button", href: `#game=${key}`, "data-status": status },
    html("span", {}, gameTitle(summary.variant, summary)),
    html("b", {}, say(summary.names ? "status.opened" : `status.${status}`)),
    dateOf(started),
  );
  return html("li", {}, link);
}

/** @param {KeptSeat} seat its token is kept, since the server's games may come back from a copy */
function goneEntryOf({ token, started }) {
  const words = [html("span", {}, say("lobby.gone")), dateOf(started), html("small", {}, say("lobby.hide-gone"))];
  const entry = html("li", {}, html("button", { type: "button", class: "gone" }, ...words));
  entry.addEventListener("click", () => {
    keepToken(token, { hidden: true });
    entry.remove();
  });
  return entry;
}

/** @param {number} time */
function dateOf(time) {
  return html("small", {}, new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }));
}
