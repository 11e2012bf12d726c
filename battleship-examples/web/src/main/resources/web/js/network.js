// Requests, and what their failures mean. Only an answer in the server's own form is a refusal: anything else, such
// as a proxy's 502 or silence, says nothing about the request.

import { language, say } from "./language.js";
import { showOffline } from "./messages.js";

const PATIENCE_SECONDS = 8;
const RETRY_MILLISECONDS = 1000;

/**
 * @typedef {object} Request
 * @property {string} [token]
 * @property {object} [body] makes it a POST
 * @property {number} [seconds] how long to wait for the whole answer
 * @property {AbortSignal} [signal]
 */

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string}} problem the whole answer
   */
  constructor(status, problem) {
    super(problem.error);
    this.status = status;
    this.problem = problem;
  }
}

/** The server's answer did not arrive; it may or may not have had the request. */
export class Unreachable extends Error {}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * @param {string} path below api/
 * @param {Request} request
 * @returns {Promise<string>}
 */
export async function send(path, { token, body, seconds = PATIENCE_SECONDS, signal } = {}) {
  const deadline = AbortSignal.timeout(seconds * 1000);
  let response;
  let text;
  try {
    response = await fetch(new URL(`../api/${path}`, import.meta.url), {
      method: body ? "POST" : "GET",
      headers: {
        "Content-Type": "application/json",
        "Accept-Language": language,
        ...(token && { "Battleship-Token": token }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      // Otherwise the browser holds a request back while another tab waits at the same address.
      cache: "no-store",
    });
    text = await response.text();
  } catch {
    throw new Unreachable(say("network.silent"));
  }
  if (response.ok) {
    return text;
  }
  if (text.startsWith('{"error":') && text.includes('"reasons":')) {
    throw new Refusal(response.status, JSON.parse(text));
  }
  throw new Unreachable(say([401, 403, 407].includes(response.status) ? "network.login" : "network.silent"));
}

/**
 * Sends a request once, and reads the answer as JSON.
 * @template T
 * @param {string} path below api/
 * @param {Request} [request]
 * @returns {Promise<T>}
 */
export async function ask(path, request) {
  const text = await send(path, request);
  try {
    return JSON.parse(text);
  } catch {
    // A proxy or a hotspot has put its own page in the answer's place.
    throw new Unreachable(say("network.login"));
  }
}

/**
 * Repeats a request, under a banner, until the server answers. Use it only where a repeat changes nothing more.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function insist(request) {
  const waiter = Symbol();
  try {
    for (;;) {
      try {
        return await request();
      } catch (problem) {
        if (!(problem instanceof Unreachable)) {
          throw problem;
        }
        showOffline(waiter, problem.message);
        await pause(RETRY_MILLISECONDS);
      }
    }
  } finally {
    showOffline(waiter, undefined);
  }
}
