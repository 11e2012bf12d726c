// Finds this browser's campaign, or offers a new one. #resume=TOKEN brings one over from another browser.

/** @import {Campaign} from "./types.js" */
import { html, onPress, part } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { report } from "../../js/messages.js";
import { ask, insist, Refusal } from "../../js/network.js";
import { fromStart, startPage } from "../../js/page.js";
import { isStoring, keep, kept, whenKept } from "../../js/storage.js";
import { actionButton } from "./cards.js";
import { confirmThat, showDialog } from "./dialogs.js";
import { arrive, draw } from "./frame.js";
import { tellNews } from "./news.js";
import { picture } from "./pictures.js";
import { fetchCampaign, openSession } from "./session.js";

const TOKEN = "campaign";
const RESUME = "#resume=";

/** @param {string} unknown the kept token, if there is one, which the server does not know */
function welcome(unknown) {
  const scene = html(
    "div",
    { class: "scene" },
    picture("ships", "sloop"),
    picture("ships", "frigate"),
    picture("monsters", "kraken"),
  );
  const begin = html("button", { type: "button", class: "primary", "data-key": "begin" }, say("campaign.begin"));
  onPress(begin, () => create(unknown), report);
  part(document, "main").replaceChildren(
    html(
      "section",
      { class: "welcome panel" },
      scene,
      html("h1", {}, say("campaign.title")),
      html("p", {}, say("campaign.prologue")),
      html("p", { class: "hint" }, say("campaign.promise")),
      unknown && html("p", { class: "reason", role: "alert" }, say("campaign.unknown")),
      begin,
    ),
  );
}

/**
 * Another tab may have begun a campaign since this one was opened, and then that one goes on.
 * @param {string} unknown the token that was kept when the welcome was drawn
 */
async function create(unknown) {
  const begun = () => kept(TOKEN, unknown) !== unknown;
  /** @type {{token: string} | undefined} */
  const made = begun() ? undefined : await insist(() => ask("campaigns", { body: {} }));
  if (!made || begun()) {
    return location.reload();
  }
  keep(TOKEN, made.token);
  await play(made.token, await fetchCampaign(made.token));
}

/**
 * @param {string} token
 * @param {Campaign} first
 */
async function play(token, first) {
  let shown = first;
  window.addEventListener("hashchange", () => {
    draw(shown, footer(token));
    arrive();
  });

  await openSession(token, first, (campaign, change) => {
    shown = campaign;
    draw(campaign, footer(token));
    if (change) {
      tellNews(change.before, campaign, change.step);
    }
  });
  if (!isStoring()) {
    showLink(token, say("campaign.not-stored"));
  }
}

/**
 * @param {string} token
 * @param {...string} warnings
 */
function showLink(token, ...warnings) {
  const address = html("input", {
    readonly: "",
    value: fromStart(`campaign/${RESUME}${token}`),
    "aria-label": say("campaign.link"),
  });
  address.addEventListener("focus", () => address.select());
  showDialog(say("campaign.link"), [
    ...[...warnings, say("campaign.link-about")].map((words) => html("p", {}, words)),
    address,
  ]);
}

/** @param {string} token */
function footer(token) {
  const startOver = async () => {
    if (await confirmThat("campaign.replace-question", "campaign.restart")) {
      keep(TOKEN, undefined);
      location.replace(fromStart("campaign/"));
    }
  };
  return html(
    "footer",
    {},
    actionButton(say("campaign.link"), "link", () => showLink(token), "quiet"),
    actionButton(say("campaign.restart"), "restart", startOver, "quiet"),
  );
}

/**
 * @param {string} token
 * @returns {Promise<Campaign | undefined>} none if the server does not know the token
 */
async function find(token) {
  try {
    return /^[\w-]+$/.test(token) ? await fetchCampaign(token) : undefined;
  } catch (problem) {
    if (problem instanceof Refusal && problem.status === 410) {
      return undefined;
    }
    throw problem;
  }
}

/** A link replaces the campaign of this browser only if it leads to one, and the player agrees. */
async function followLink() {
  const token = location.hash.slice(RESUME.length);
  history.replaceState(null, "", location.pathname);
  if (!(await find(token))) {
    report(say("campaign.unknown"));
  } else if (kept(TOKEN, token) === token || (await confirmThat("campaign.replace-question", "campaign.switch"))) {
    keep(TOKEN, token);
  }
}

async function start() {
  if (location.hash.startsWith(RESUME)) {
    await followLink();
  }
  window.addEventListener("hashchange", () => location.hash.startsWith(RESUME) && location.reload());
  whenKept(TOKEN, () => location.reload());
  const token = kept(TOKEN, "");
  const campaign = await find(token);
  if (campaign) {
    await play(token, campaign);
  } else {
    welcome(token);
  }
}

await startPage("campaign/texts");
document.title = say("campaign.title");
await start().catch(report);
