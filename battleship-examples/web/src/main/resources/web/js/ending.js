/** @import {Seat} from "./api.js" */
/** @import {Way} from "./storage.js" */
/** @import {State} from "./types.js" */
import { button, find, html, onPress } from "./dom.js";
import { say } from "./language.js";
import { report } from "./messages.js";
import { fromStart } from "./page.js";
import { fragmentOf, keepToken } from "./storage.js";

/**
 * The ways on from a finished game.
 * @param {HTMLElement} tools
 * @param {Seat} seat
 * @param {State} state
 * @param {Way} [back]
 */
export function offerEnding(tools, seat, state, back) {
  const download = async () => {
    const address = URL.createObjectURL(new Blob([await seat.savedGame()], { type: "text/plain" }));
    html("a", { href: address, download: "battleship-game.txt" }).click();
  };
  const rematch = async () => location.assign(fragmentOf(keepToken((await seat.rematch()).token)));
  onPress(button(tools, ".download"), download, report);
  onPress(button(tools, ".rematch"), rematch, report);
  button(tools, ".download").hidden = state.spectator;
  button(tools, ".rematch").hidden = state.spectator || Boolean(back || state.names);
  if (back) {
    const leave = find(tools, ".leave", HTMLAnchorElement);
    leave.href = fromStart(back.address);
    leave.textContent = say(back.text);
    leave.classList.add("primary");
  }
  tools.hidden = false;
}
