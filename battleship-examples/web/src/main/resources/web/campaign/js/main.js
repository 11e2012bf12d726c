// Finds this browser's campaign, or offers a new one. #resume=TOKEN brings one over from another browser.

/** @import {Campaign} from "./types.js" */
import { html, part } from "../../js/dom.js";
import { say } from "../../js/language.js";
import { report } from "../../js/messages.js";
import { ask, insist, Refusal } from "../../js/network.js";
import { fromStart, startPage } from "../../js/page.js";
import { keep, kept } from "../../js/storage.js";
import { actionButton } from "./cards.js";
import { confirmThat, showDialog } from "./dialogs.js";
import { arrive, draw } from "./frame.js";
import { tellNews } from "./news.js";
import { picture } from "./pictures.js";
import { fetchCampaign, openSession, refresh } from "./session.js";

const TOKEN = "campaign";
const RESUME = "#resume=";

/** @param {string} notice why there is no campaign to show */
function welcome(notice = "") {
  const scene = html(
    "div",
    { class: "scene" },
    picture("ships", "sloop"),
    picture("ships", "frigate"),
    picture("monsters", "kraken"),
  );
  const begin = actionButton(
    say("campaign.begin"),
    "begin",
    (click) => click.detail < 2 && create().catch(report),
    "primary",
  );
  part(document, "main").replaceChildren(
    html(
      "section",
      { class: "welcome panel" },
      scene,
      html("h1", {}, say("campaign.title")),
      html("p", {}, say("campaign.prologue")),
      html("p", { class: "hint" }, say("campaign.promise")),
      notice && html("p", { class: "reason", role: "alert" }, notice),
      begin,
    ),
  );
}

async function create() {
  /** @type {{token: string}} */
  const { token } = await insist(() => ask("campaigns", { body: {} }));
  await play(token, await fetchCampaign(token));
}

/**
 * @param {string} token
 * @param {Campaign} first
 */
async function play(token, first) {
  keep(TOKEN, token);
  let shown = first;
  window.addEventListener("hashchange", () => {
    draw(shown, footer(token));
    arrive();
  });
  // Going back from a battle may restore this page as it was left.
  window.addEventListener("pageshow", (event) => event.persisted && refresh());
  await openSession(token, first, (campaign, change) => {
    shown = campaign;
    draw(campaign, footer(token));
    if (change) {
      tellNews(change.before, campaign, change.step);
    }
  });
}

/** @param {string} token */
function footer(token) {
  const showLink = () => {
    const address = html("input", {
      readonly: "",
      value: fromStart(`campaign/${RESUME}${token}`),
      "aria-label": say("campaign.link"),
    });
    address.addEventListener("focus", () => address.select());
    showDialog(say("campaign.link"), [html("p", {}, say("campaign.link-about")), address]);
  };
  const startOver = async () => {
    if (await confirmThat("campaign.replace-question", "campaign.restart")) {
      keep(TOKEN, undefined);
      location.replace(fromStart("campaign/"));
    }
  };
  return html(
    "footer",
    {},
    actionButton(say("campaign.link"), "link", showLink, "quiet"),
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
  const token = kept(TOKEN, "");
  const campaign = await find(token);
  if (campaign) {
    await play(token, campaign);
  } else {
    welcome(token && say("campaign.unknown"));
  }
}

await startPage("campaign/texts");
document.title = say("campaign.title");
await start().catch(report);
