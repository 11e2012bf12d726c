// Tokens stay in this browser's storage. The address holds only a local key, so sharing it gives no seat away.

/** @typedef {{key: string, token: string, started: number, invitation?: string, back?: Way, hidden?: boolean}} KeptSeat */
/**
 * @typedef {object} Way back to the page that opened a game
 * @property {string} address from the start page
 * @property {string} text the key of its label
 * @property {string} [texts] a folder of texts that the game needs, such as the names of its ships
 * @property {string} [looks] a module that exports the `looks` of its ships
 * @property {string} [resign] the key of what resigning forfeits
 * @property {string} [title] a name to show in place of the variant's
 * @property {string} [opponent] a name to show in place of the bot's
 */

const SEAT = "battleship.seat.";
const PREFIX = "battleship.";

/** Stands in while the browser refuses storage, so that a game lasts at least as long as the page. */
const unstored = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {string} key
 * @param {string | undefined} value none removes the key
 */
function write(key, value) {
  try {
    value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value ?? "null");
  }
}

/** Whether all that was kept will outlast this page. */
export const isStoring = () => unstored.size === 0;

/**
 * @param {string} name
 * @param {() => void} listener is called when another tab keeps a value under that name
 */
export function whenKept(name, listener) {
  window.addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
  // A page that comes back from the browser's cache has missed the news.
  window.addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/**
 * What leads another page to a seat. Without storage only its token can.
 * @param {KeptSeat} seat
 */
export const fragmentOf = ({ key, token }) => (isStoring() ? `#game=${key}` : `#seat=${token}`);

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

/**
 * The seat that is kept for a token, with these details added.
 * @param {string} token
 * @param {Partial<KeptSeat>} [details]
 * @returns {KeptSeat}
 */
export function keepToken(token, details) {
  const known = keptSeats().find((seat) => seat.token === token);
  const seat = { key: randomText(8), token, started: Date.now(), ...known, ...details };
  write(SEAT + seat.key, JSON.stringify(seat));
  return seat;
}

/** @param {number} bytes */
export function randomText(bytes) {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T} what {@link keep} was last given
 */
export function kept(name, otherwise) {
  return JSON.parse(readAll().get(PREFIX + name) ?? "null") ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  write(PREFIX + name, JSON.stringify(value));
}

/**
 * A random text that this browser makes once and then keeps.
 * @param {string} name
 */
export function secret(name) {
  const text = kept(name, randomText(16));
  keep(name, text);
  return text;
}
