// Text reaches the page only through textContent and attributes, so a name from a rules file stays text.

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
  part(main, "h1").focus({ preventScroll: true });
  window.scrollTo(0, 0);
  return part(main, ":scope > *");
}

/**
 * Handles a letter key while the focus is on a screen, under any keyboard layout.
 * @param {HTMLElement} screen
 * @param {string} letter in capitals
 * @param {() => void} action
 */
export function onLetter(screen, letter, action) {
  screen.addEventListener("keydown", (event) => {
    const isLatin = /^[a-z]$/i.test(event.key);
    const matches = isLatin ? event.key.toUpperCase() === letter : event.code === `Key${letter}`;
    if (matches && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}
