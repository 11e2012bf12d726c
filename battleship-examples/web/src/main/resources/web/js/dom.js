// Text reaches the page only through textContent and attributes, so a name from a rules file stays text.

import { translate } from "./language.js";

/**
 * The element that a selector must find.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page lacks ${selector}`);
  }
  return found;
}

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export const part = (root, selector) => find(root, selector, HTMLElement);

/** @type {(root: ParentNode, selector: string) => HTMLButtonElement} */
export const button = (root, selector) => find(root, selector, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * Sets CSS custom properties.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Replaces the screen by a template, and moves the focus to its heading.
 * @param {string} template
 */
export function showScreen(template) {
  const main = part(document, "main");
  main.replaceChildren(find(document, `template#${template}`, HTMLTemplateElement).content.cloneNode(true));
  translate(main);
  part(main, "h1").focus({ preventScroll: true });
  window.scrollTo(0, 0);
  return part(main, ":scope > *");
}

/**
 * Handles a key for as long as a screen shows, wherever the focus is, except in a dialog or a text field.
 * @param {HTMLElement} screen
 * @param {string} key a name such as Escape, or a capital letter, which works under any keyboard layout
 * @param {() => void} action
 */
export function onKey(screen, key, action) {
  document.addEventListener("keydown", (event) => {
    const isLatin = /^[a-z]$/i.test(event.key);
    const matches = isLatin ? event.key.toUpperCase() === key : event.key === key || event.code === `Key${key}`;
    const isElsewhere = !screen.isConnected || document.querySelector("dialog[open], textarea:focus");
    if (matches && !isElsewhere && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}

/**
 * Makes a button start something. While that lasts the button shows as busy and takes no second press.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 * @param {(problem: unknown) => void} fail
 */
export function onPress(element, action, fail) {
  element.addEventListener("click", async (click) => {
    click.preventDefault();
    if (element.getAttribute("aria-busy") !== "true") {
      element.setAttribute("aria-busy", "true");
      try {
        await action();
      } catch (problem) {
        fail(problem);
      }
      element.removeAttribute("aria-busy");
    }
  });
}

/** @type {(toggle: Element) => boolean} */
export const isPressed = (toggle) => toggle.getAttribute("aria-pressed") === "true";

/** @type {(toggle: Element, pressed: boolean) => void} */
export const setPressed = (toggle, pressed) => toggle.setAttribute("aria-pressed", String(pressed));

/** @type {(id: string) => HTMLDialogElement} */
export const dialogOf = (id) => find(document, `dialog#${id}`, HTMLDialogElement);
