// Tokens stay in this browser's storage. The address holds only a local key, so sharing it gives no seat away.

/** @typedef {{key: string, token: string, started: number, title?: string, invitation?: string}} KeptSeat */

const SEAT = "battleship.seat.";
const MUTED = "battleship.muted";

/** Stands in while the browser refuses storage, so that a game lasts at least as long as the page. */
const unstored = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {string} key
 * @param {string} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

/** @returns {Map<string, string>} */
function readAll() {
  try {
    return new Map([...Object.entries(localStorage), ...unstored]);
  } catch {
    return unstored;
  }
}

/** @returns {KeptSeat[]} newest first */
export function keptSeats() {
  return [...readAll()]
    .filter(([key]) => key.startsWith(SEAT))
    .map(([, value]) => JSON.parse(value))
    .sort((one, other) => other.started - one.started);
}

/** @param {KeptSeat} seat */
export function keepSeat(seat) {
  write(SEAT + seat.key, JSON.stringify(seat));
}

/**
 * @param {string} token
 * @param {string} [invitation] the one that it was claimed with
 * @returns {KeptSeat}
 */
export function keepNewSeat(token, invitation) {
  const key = [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("");
  const seat = { key, token, invitation, started: Date.now() };
  keepSeat(seat);
  return seat;
}

export function isMuted() {
  return readAll().get(MUTED) === "true";
}

/** @param {boolean} muted */
export function keepMuted(muted) {
  write(MUTED, String(muted));
}
