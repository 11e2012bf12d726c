/** @import {KeptSeat} from "./storage.js" */
/** @import {Summary} from "./types.js" */
import { fetchSummaries } from "./api.js";
import { html, part } from "./dom.js";
import { language, say } from "./language.js";
import { report } from "./messages.js";
import { keepToken, keptSeats } from "./storage.js";
import { gameTitle, standingOf } from "./words.js";

/** The most that the server sums up in one answer. */
const SEATS_A_REQUEST = 50;
/** What waits for the player comes first, and finished games last. */
const ORDER = ["your-turn", "rematch", "placing", "invited", "waiting", "their-turn"];

/** @param {HTMLElement} section lists every game of this browser, and says which the server no longer has */
export async function listGames(section) {
  const all = keptSeats().filter((seat) => !seat.back);
  const seats = all.filter((seat) => !seat.hidden);
  const restore = html(
    "button",
    { type: "button", class: "quiet restore" },
    say("lobby.restore", { count: all.length - seats.length }),
  );
  restore.hidden = seats.length === all.length;
  restore.addEventListener("click", () => setHidden(all, false, section));
  section.querySelector(".restore")?.remove();
  part(section, "ul").after(restore);
  // Before the answer, so that nothing jumps under the pointer.
  section.hidden = all.length === 0;
  /** @type {{rank: number, seat: KeptSeat, entry: HTMLElement}[]} */
  const games = [];
  for (let from = 0; from < seats.length; from += SEATS_A_REQUEST) {
    const some = seats.slice(from, from + SEATS_A_REQUEST);
    const summaries = await fetchSummaries(some.map((seat) => seat.token));
    for (const [index, seat] of some.entries()) {
      const summary = summaries[index];
      if (summary && "unknownRule" in summary) {
        const words = html("span", {}, say("lobby.unknown-rule", { rule: summary.unknownRule }));
        const link = html("a", { class: "button", href: `#game=${seat.key}` }, words, dateOf(seat.started));
        games.push({ rank: ORDER.length, seat, entry: link });
        continue;
      }
      if (summary?.invitation) {
        keepToken(seat.token, { invitation: summary.invitation });
      }
      if (summary) {
        const rank = ORDER.indexOf(statusOf(summary));
        games.push({ rank: rank < 0 ? ORDER.length : rank, seat, entry: entryOf(seat, summary) });
      } else {
        const gone = html("div", { class: "gone" }, html("span", {}, say("lobby.gone")), dateOf(seat.started));
        games.push({ rank: ORDER.length, seat, entry: gone });
      }
    }
  }
  games.sort((one, other) => one.rank - other.rank);
  const rows = games.map(({ seat, entry }) => {
    const remove = html("button", { type: "button", class: "quiet remove", "aria-label": say("lobby.remove") }, "×");
    remove.addEventListener("click", () => setHidden([seat], true, section));
    return html("li", {}, entry, remove);
  });
  part(section, "ul").replaceChildren(...rows);
}

/**
 * A token is never dropped, so a slip of the finger loses no game.
 * @param {KeptSeat[]} seats
 * @param {boolean} hidden
 * @param {HTMLElement} section
 */
async function setHidden(seats, hidden, section) {
  for (const { token } of seats) {
    keepToken(token, { hidden });
  }
  await listGames(section).catch(report);
  part(section, hidden ? ".restore" : ".remove").focus();
}

/** @param {Summary} summary */
function statusOf(summary) {
  if (summary.offersRematch) {
    return "rematch";
  }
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
  return html(
    "a",
    { class: "button", href: `#game=${key}`, "data-status": status },
    html("span", {}, gameTitle(summary.variant, summary)),
    html("b", {}, say(summary.names ? "status.opened" : `status.${status}`)),
    dateOf(started),
  );
}

/** @param {number} time */
function dateOf(time) {
  return html("small", {}, new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }));
}
