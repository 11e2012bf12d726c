/** @import {Cell, Fleet, FleetVerdict, Odds, Options, Reason, Review, State, Summary, Turn} from "./types.js" */
import { ask, insist, send } from "./network.js";
import { keep, kept, whenKept } from "./storage.js";

/** For a request that the server may hold back or queue. */
export const LONG_SECONDS = 35;
const REVIEW_SECONDS = 120;

/** @type {() => Promise<Options>} */
export const fetchOptions = () => insist(() => ask("options"));

/** @type {(game: {rules: string, bot?: string, memory?: string, claim: string}) => Promise<{token: string}>} */
export const createGame = (body) => insist(() => ask("games", { body, seconds: LONG_SECONDS }));

/** @type {(game: {text: string, bot?: string, claim: string}) => Promise<{token: string}>} */
export const openGame = (body) => insist(() => ask("saved", { body, seconds: LONG_SECONDS }));

/** @type {(invitation: string, claim: string) => Promise<{token: string}>} the same claim gets the same seat again */
export const joinGame = (invitation, claim) => insist(() => ask("join", { body: { invitation, claim } }));

/** @type {(invitation: string) => Promise<import("./types.js").Rules>} */
export const fetchInvitedRules = (invitation) => insist(() => ask("invitation", { body: { invitation } }));

/** @type {(tokens: string[]) => Promise<(Summary | {unknownRule: string} | null)[]>} */
export const fetchSummaries = (tokens) => insist(() => ask("seats", { body: { tokens }, seconds: LONG_SECONDS }));

/**
 * The requests of a player or a spectator. Every new state, from whichever request, goes to the listener, and a stale
 * one never does. The server applies a repeated change once, so one whose answer was lost is simply sent again.
 */
export class Seat {
  #route;
  #listener;
  #version = 0;

  /**
   * @param {"seat" | "watch"} route
   * @param {string} token
   * @param {(state: State) => void} listener
   */
  constructor(route, token, listener) {
    this.#route = route;
    this.token = token;
    this.#listener = listener;
  }

  /**
   * Fetches the state; given a signal, waits for the next one until that aborts.
   * @param {AbortSignal} [signal]
   */
  async refresh(signal) {
    const waiting = signal && { signal, seconds: LONG_SECONDS };
    this.#accept(await ask(this.#route + (signal ? `?after=${this.#version}` : ""), { token: this.token, ...waiting }));
  }

  /** @type {(fleet: Fleet) => Promise<void>} */
  place = (fleet) => this.#change("fleet", fleet);

  withdrawFleet = () => this.#change("fleet/withdraw", {});

  /** @type {(turn: Turn) => Promise<void>} */
  move = (turn) => this.#change("move", turn);

  resign = () => this.#change("resign", {});

  /** @type {() => Promise<{token: string}>} */
  rematch = () => insist(() => this.#ask("rematch", {}, LONG_SECONDS));

  /** @type {(fleet: Fleet) => Promise<FleetVerdict>} */
  checkFleet = (fleet) => insist(() => this.#ask("fleet/check", fleet));

  /** @type {(fleet: Fleet) => Promise<Fleet>} */
  completeFleet = (fleet) => insist(() => this.#ask("fleet/complete", fleet, LONG_SECONDS));

  /** @type {(turn: Turn) => Promise<{area: Cell[], reasons: Reason[]}>} */
  checkMove = (turn) => insist(() => this.#ask("move/check", turn));

  /** @type {() => Promise<Record<string, Cell[][]>>} the cells of each legal use of an ability or an action */
  uses = () => insist(() => this.#ask("uses", undefined, LONG_SECONDS));

  /** @type {() => Promise<Odds>} */
  odds = () => insist(() => this.#ask("odds", undefined, LONG_SECONDS));

  /** @type {(moves: number) => Promise<State>} */
  replay = (moves) => insist(() => this.#ask(`replay?moves=${moves}`));

  /** @type {() => Promise<Review>} */
  review = () => this.#ask("review", undefined, REVIEW_SECONDS);

  /** @type {() => Promise<{code: string}>} */
  watchCode = () => insist(() => this.#ask("watch-code"));

  savedGame = () => insist(() => send("seat/saved", { token: this.token }));

  /**
   * What this browser has kept of the player's unsent work at this seat.
   * @template T
   * @param {string} name
   * @param {T} otherwise
   */
  kept(name, otherwise) {
    return kept(`${name}.${this.token}`, otherwise);
  }

  /** @type {(name: string, value: unknown) => void} */
  keep = (name, value) => keep(`${name}.${this.token}`, value);

  /** @type {(name: string, listener: () => void) => void} */
  whenKept = (name, listener) => whenKept(`${name}.${this.token}`, listener);

  /**
   * @param {string} path
   * @param {object} [body]
   * @param {number} [seconds]
   */
  #ask(path, body, seconds) {
    return ask(`${this.#route}/${path}`, { token: this.token, body, seconds });
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async #change(path, body) {
    this.#accept(await insist(() => this.#ask(path, body)));
  }

  /** @param {State} state */
  #accept(state) {
    if (state.version > this.#version) {
      this.#version = state.version;
      // Apart from the request, so that a fault in drawing is not taken for a lost connection.
      queueMicrotask(() => this.#listener(state));
    }
  }
}

/**
 * Wraps a question that the pointer may ask faster than the server answers. One is under way at a time, and an answer
 * is shown only if nothing was asked meanwhile; otherwise the question is put again.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => void} show
 * @param {(problem: unknown) => void} fail
 * @returns {() => Promise<void>}
 */
export function latestOnly(ask, show, fail) {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) {
      return;
    }
    busy = true;
    while (wanted) {
      wanted = false;
      try {
        const answer = await ask();
        if (!wanted) {
          show(answer);
        }
      } catch (problem) {
        fail(problem);
      }
    }
    busy = false;
  };
}
