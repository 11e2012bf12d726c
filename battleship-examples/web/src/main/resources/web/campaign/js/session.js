// The one campaign that the page shows, and the steps that change it. Each step has a number, so it is safe to repeat.

/** @import {Campaign, Mission, Reason} from "./types.js" */
import { named, say } from "../../js/language.js";
import { report } from "../../js/messages.js";
import { ask, insist, Refusal } from "../../js/network.js";
import { openGame } from "../../js/page.js";
import { byId } from "./types.js";

/** @typedef {(campaign: Campaign, change?: {before: Campaign, step: string}) => void} Listener */

/** @type {{token: string, campaign: Campaign, listener: Listener} | undefined} */
let session;
let isBusy = false;

/** @type {(token: string) => Promise<Campaign>} */
export const fetchCampaign = (token) => insist(() => ask("campaign", { token }));

/**
 * @param {string} token
 * @param {Campaign} campaign
 * @param {Listener} listener told of this state and of every later one
 */
export async function openSession(token, campaign, listener) {
  session = { token, campaign, listener };
  await refresh(campaign);
}

/**
 * Shows the latest state, and collects the reward of a battle that has ended meanwhile.
 * @param {Campaign} [known]
 */
export async function refresh(known) {
  if (session) {
    session.campaign = known ?? (await fetchCampaign(session.token));
    session.listener(session.campaign);
    if (session.campaign.battle?.over) {
      await take("settle");
    }
  }
}

/**
 * Takes a step, or says why it was refused. While one is on its way, another is dropped.
 * @param {string} step
 * @returns {Promise<boolean>} whether it was taken
 */
export async function take(step) {
  if (!session || isBusy) {
    return false;
  }
  const { token, campaign: before, listener } = session;
  setBusy(true);
  try {
    const body = { number: before.steps + 1, step };
    session.campaign = await insist(() => ask("campaign/step", { token, body }));
    listener(session.campaign, { before, step });
    return true;
  } catch (problem) {
    report(problem instanceof Refusal ? explain(problem) : problem);
    if (problem instanceof Refusal && problem.status === 409) {
      session.campaign = await fetchCampaign(token);
      listener(session.campaign);
    }
    return false;
  } finally {
    setBusy(false);
  }
}

/** Leaves for the web game's own screens, which lead back here. */
export async function enterBattle() {
  if (!session?.campaign.battle) {
    return;
  }
  const { token, campaign } = session;
  const mission = byId(campaign.missions, session.campaign.battle.mission);
  try {
    /** @type {{token: string}} */
    const seat = await insist(() => ask("campaign/seat", { token, body: {} }));
    openGame(seat.token, {
      address: "campaign/",
      text: "campaign.back",
      texts: "campaign/texts",
      title: mission.id,
      opponent: opponentOf(mission),
    });
  } catch (problem) {
    report(problem);
  }
}

/** @type {(mission: Mission) => string} */
export const opponentOf = (mission) => (mission.monsters ? "monster" : `opponent-${mission.chapter}`);

/** @param {Reason} reason */
export function sayReason({ kind, subject, needed, held }) {
  return say(`refusal.${kind}`, { name: named(subject), count: needed, held });
}

/** @param {Refusal} refusal */
function explain(refusal) {
  if (refusal.status === 409) {
    return say("campaign.stale");
  }
  const { reasons } = /** @type {{error: string, reasons: Reason[]}} */ (refusal.problem);
  return reasons.map(sayReason).join(" ") || refusal.message;
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  document.querySelector("main")?.setAttribute("aria-busy", String(busy));
}
