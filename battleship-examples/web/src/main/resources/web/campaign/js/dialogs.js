import { html } from "../../js/dom.js";
import { say } from "../../js/language.js";

/**
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {HTMLElement[]} buttons
 * @returns {Promise<string>} the value of the button that closed it
 */
export function showDialog(
  title,
  body,
  buttons = [html("button", { class: "primary", autofocus: "" }, say("campaign.continue"))],
) {
  const dialog = html(
    "dialog",
    { class: "news", "aria-label": title },
    html("h2", {}, title),
    ...body,
    html("form", { method: "dialog" }, ...buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}

/**
 * @param {string} question the key of its text
 * @param {string} action the key of the button that agrees
 * @param {Record<string, string>} [values] for both texts
 */
export async function confirmThat(question, action, values) {
  const buttons = [
    html("button", { value: "no" }, say("campaign.cancel")),
    html("button", { value: "yes", class: "danger" }, say(action, values)),
  ];
  return (await showDialog(say(action, values), [html("p", {}, say(question, values))], buttons)) === "yes";
}
