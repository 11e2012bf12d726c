import { html, isPressed, part, setPressed, setVariables } from "./dom.js";

/** Below this a finger or a mouse easily hits the wrong cell. */
const SMALL_CELL_PIXELS = 26;

/** The window on a board: it fits the board to the screen, zooms, and shows where more of it lies. */
export class Viewport {
  #board;

  /**
   * @param {HTMLElement} frame whose section may have a zoom switch
   * @param {HTMLElement} board
   */
  constructor(frame, board) {
    this.#board = board;
    const viewport = html("div", { class: "viewport" }, board);
    frame.replaceChildren(viewport);

    const zoom = frame.parentElement?.querySelector(".zoom");
    const measure = () => {
      viewport.classList.toggle("more-right", board.scrollWidth - board.scrollLeft - board.clientWidth > 2);
      viewport.classList.toggle("more-below", board.scrollHeight - board.scrollTop - board.clientHeight > 2);
      zoom?.toggleAttribute("hidden", !isPressed(zoom) && part(board, ".cell").offsetWidth >= SMALL_CELL_PIXELS);
    };
    const fit = () => {
      setVariables(board, { above: Math.round(frame.getBoundingClientRect().top + scrollY) });
      measure();
    };
    zoom?.addEventListener("click", () => {
      setPressed(zoom, !isPressed(zoom));
      board.classList.toggle("zoomed", isPressed(zoom));
      measure();
    });
    board.addEventListener("scroll", measure);
    // Not within the observer's own call, since fitting may change the sizes that it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(board);
    observer.observe(part(document, "main"));
    fit();
  }

  /**
   * Scrolls the board, but not the page, until a cell is in view.
   * @param {Element} cell
   */
  reveal(cell) {
    const box = cell.getBoundingClientRect();
    const view = this.#board.getBoundingClientRect();
    const [left, top] = [box.left - view.left, box.top - view.top];
    if (left < box.width || top < box.height || box.right > view.right || box.bottom > view.bottom) {
      this.#board.scrollBy(left - view.width / 2, top - view.height / 2);
    }
  }
}
