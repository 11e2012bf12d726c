// The one campaign that the page shows, and the steps that change it. Each request names the state that the player saw, so
// it is safe to repeat, and a page that is behind catches up instead of acting.

import { named, say } from "../../js/language.js";
import { clearProblem, report } from "../../js/messages.js";
import { ask, insist, Refusal } from "../../js/network.js";
import { openGame } from "../../js/page.js";
/** @import {Campaign, Mission, Reason} from "./types.js" */
import { isStoring, keep, randomText, whenKept } from "../../js/storage.js";
import { titled } from "./names.js";
import { byId } from "./types.js";

/** @typedef {(campaign: Campaign, change?: {before: Campaign, step: string}) => void} Listener */

/** @type {{token: string, campaign: Campaign, listener: Listener} | undefined} */
let session;
let isBusy = false;

/** Changes with every step, which tells the other tabs to look. */
const STEPS = "campaign-steps";

/** @type {(token: string) => Promise<Campaign>} */
export const fetchCampaign = (token) => insist(() => ask("campaign", { token }));

/**
 * @param {string} token
 * @param {Campaign} campaign
 * @param {Listener} listener told of this state and of every later one
 */
export async function openSession(token, campaign, listener) {
  session = { token, campaign, listener };
  document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(report));
  whenKept(STEPS, () => refresh().catch(report));
  listener(campaign);
  await refresh(campaign);
}

/**
 * Shows the latest state, and collects the reward of a battle that has ended meanwhile.
 * @param {Campaign} [known]
 */
async function refresh(known) {
  if (!session) {
    return;
  }
  const latest = known ?? (await fetchCampaign(session.token));
  if (latest.steps > session.campaign.steps && !isBusy) {
    session.campaign = latest;
    session.listener(latest);
  }
  // The news belongs in the tab that the player is looking at.
  if (latest.battle?.over && latest.steps === session.campaign.steps && !document.hidden) {
    await take("settle");
  }
}

/**
 * Takes a step, or says why it was refused. While one is on its way, another is dropped.
 * @param {string} step
 * @param {Campaign} [seen] the state in which it was chosen, if a question came in between
 * @returns {Promise<boolean>} whether it was taken
 */
export async function take(step, seen) {
  if (!session || isBusy) {
    return false;
  }
  const { token, campaign: before, listener } = session;
  const body = { number: (seen ?? before).steps + 1, step, claim: randomText(8) };
  setBusy(true);
  try {
    session.campaign = await insist(() => ask("campaign/step", { token, body })).finally(() => setBusy(false));
  } catch (problem) {
    await recover(problem);
    return false;
  }
  clearProblem();
  keep(STEPS, session.campaign.steps);
  listener(session.campaign, { before, step });
  return true;
}

/** @param {unknown} problem */
async function recover(problem) {
  if (problem instanceof Refusal && problem.status === 409) {
    await refresh().catch(report);
  }
  report(problem instanceof Refusal ? explain(problem) : problem);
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
    const seat = await insist(() => ask(`campaign/seat?steps=${campaign.steps}`, { token, body: {} }));
    if (!isStoring()) {
      // The browser's Back button is then the only way home.
      history.replaceState(null, "", `#resume=${token}`);
    }
    openGame(seat.token, {
      address: "campaign/",
      text: "campaign.back",
      texts: "campaign/texts",
      looks: "campaign/js/decks.js",
      resign: "campaign.resign",
      title: mission.id,
      opponent: opponentOf(mission),
    });
  } catch (problem) {
    await recover(problem);
  }
}

/** @type {(mission: Mission) => string} */
export const opponentOf = (mission) => (mission.monsters ? "monster" : `opponent-${mission.chapter}`);

/** @param {Reason} reason */
export function sayReason({ kind, subject, needed, held }) {
  return say(`refusal.${kind}`, {
    name: kind === "material-missing" ? named(subject) : titled(subject),
    count: needed,
    held,
  });
}

/** @param {Refusal} refusal */
function explain(refusal) {
  if (refusal.status === 409) {
    return say("campaign.stale");
  }
  const { reasons = [] } = /** @type {{error: string, reasons?: Reason[]}} */ (refusal.problem);
  return reasons.map(sayReason).join(" ") || refusal.message;
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  document.querySelector("main")?.setAttribute("aria-busy", String(busy));
}
