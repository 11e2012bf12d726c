/** @import {Cell, Fleet, Odds, Preset, Reason, State, Turn} from "./types.js" */

const RETRIES = 4;
const RETRY_MILLISECONDS = 1000;

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * A GET, or a POST if there is a body.
 * @param {string} path
 * @param {{token?: string, body?: object, signal?: AbortSignal}} options
 */
async function send(path, { token, body, signal } = {}) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body ? JSON.stringify(body) : null,
    signal,
    // Otherwise the browser holds a request back while another tab waits at the same address.
    cache: "no-store",
  }).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
    throw new Refusal(response.status, problem.error);
  }
  return response;
}

/** @returns {Promise<{presets: Preset[], bots: string[]}>} */
export async function fetchOptions() {
  return (await send("options")).json();
}

/**
 * @param {string} rules
 * @param {string | undefined} bot
 * @returns {Promise<{token: string}>}
 */
export async function createGame(rules, bot) {
  return (await send("games", { body: { rules, bot } })).json();
}

/**
 * @param {string} invitation
 * @returns {Promise<{token: string}>}
 */
export async function joinGame(invitation) {
  return (await send("join", { body: { invitation } })).json();
}

/** One seat's requests. Every new state, from whichever request, goes to the listener, and a stale one never does. */
export class Seat {
  #token;
  #listener;
  #version = 0;

  /**
   * @param {string} token
   * @param {(state: State) => void} listener
   */
  constructor(token, listener) {
    this.#token = token;
    this.#listener = listener;
  }

  /**
   * Fetches the state; given a signal, waits for the next one until that aborts.
   * @param {AbortSignal} [signal]
   */
  async refresh(signal) {
    const path = signal ? `seat?after=${this.#version}` : "seat";
    this.#accept(await (await send(path, { token: this.#token, signal })).json());
  }

  /** @param {Fleet} fleet */
  place(fleet) {
    return this.#change("fleet", fleet);
  }

  /** @param {Turn} turn */
  move(turn) {
    return this.#change("move", turn);
  }

  resign() {
    return this.#change("resign", {});
  }

  /** @type {(fleet: Fleet) => Promise<{ready: boolean, reasons: Reason[]}>} */
  checkFleet = (fleet) => this.#ask("fleet/check", fleet);

  /** @type {(fleet: Fleet) => Promise<Fleet>} */
  completeFleet = (fleet) => this.#ask("fleet/complete", fleet);

  /** @type {(turn: Turn) => Promise<{area: Cell[], reasons: Reason[]}>} */
  checkMove = (turn) => this.#ask("move/check", turn);

  /** @type {() => Promise<Odds>} */
  odds = () => this.#ask("odds");

  /** @type {(moves: number) => Promise<State>} */
  replay = (moves) => this.#ask(`replay?moves=${moves}`);

  async savedGame() {
    return (await send("seat/saved", { token: this.#token })).blob();
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async #ask(path, body) {
    return (await send(`seat/${path}`, { token: this.#token, body })).json();
  }

  /**
   * The server applies a repeated change once, so one whose answer was lost is simply sent again.
   * @param {string} path
   * @param {object} body
   */
  async #change(path, body) {
    for (let retries = 0; ; retries++) {
      try {
        return this.#accept(await this.#ask(path, body));
      } catch (problem) {
        if (problem instanceof Refusal || retries === RETRIES) {
          throw problem;
        }
        await pause(RETRY_MILLISECONDS);
      }
    }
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
