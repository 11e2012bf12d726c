/** How far a pointer must travel before a press is a drag and no longer a tap. */
const SLACK_PIXELS = 6;
const EDGE_PIXELS = 36;
const SCROLL_PIXELS = 7;

let dragging = false;

/**
 * Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
 * @param {HTMLElement} source where drags begin; it must listen before a finger comes down
 */
export function preventFlings(source) {
  source.addEventListener("touchmove", (move) => dragging && move.cancelable && move.preventDefault(), {
    passive: false,
  });
}

/**
 * @typedef {object} Drag
 * @property {Element} [scroller] scrolls while the pointer is on its edge or just beyond it
 * @property {() => void} start
 * @property {(x: number, y: number) => void} move
 * @property {(cancelled: boolean) => void} end
 */

/**
 * Follows a press of a mouse, a pen or a finger. If it turns into a drag, the click that may follow is swallowed.
 * @param {PointerEvent} press
 * @param {Drag} drag
 * @param {Element} [list] in which a finger's swipe is left to scroll, if it has more to show that way
 */
export function followPress(press, drag, list) {
  if (!press.isPrimary || press.button !== 0) {
    return;
  }
  const listening = new AbortController();
  const { signal } = listening;
  let [x, y] = [press.clientX, press.clientY];
  let frame = 0;

  // Every frame, since a pointer that rests on an edge sends no events.
  const scroll = () => {
    if (drag.scroller) {
      scrollTowards(drag.scroller, x, y);
      drag.move(x, y);
      frame = requestAnimationFrame(scroll);
    }
  };

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== press.pointerId) {
      return;
    }
    [x, y] = [event.clientX, event.clientY];
    if (!dragging && Math.hypot(x - press.clientX, y - press.clientY) > SLACK_PIXELS) {
      if (list && press.pointerType === "touch" && scrolls(list, x - press.clientX, y - press.clientY)) {
        return listening.abort();
      }
      dragging = true;
      window.addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      drag.start();
      frame = requestAnimationFrame(scroll);
    }
    if (dragging) {
      drag.move(x, y);
    }
  };

  /** @param {PointerEvent} event */
  const onRelease = (event) => {
    if (event.pointerId !== press.pointerId) {
      return;
    }
    window.removeEventListener("pointermove", onMove);
    setTimeout(() => listening.abort());
    if (dragging) {
      dragging = false;
      cancelAnimationFrame(frame);
      drag.end(event.type === "pointercancel");
    }
  };

  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", onRelease, { signal });
  window.addEventListener("pointercancel", onRelease, { signal });
}

/**
 * @param {Element} scroller
 * @param {number} x
 * @param {number} y
 */
function scrollTowards(scroller, x, y) {
  // The page's own box is its whole content, and not the part in view.
  const { left, right, top, bottom } =
    scroller === document.documentElement
      ? new DOMRect(0, 0, innerWidth, innerHeight)
      : scroller.getBoundingClientRect();
  if (x > left - EDGE_PIXELS && x < right + EDGE_PIXELS && y > top - EDGE_PIXELS && y < bottom + EDGE_PIXELS) {
    /** @type {(at: number, from: number, to: number) => number} */
    const way = (at, from, to) => Number(at > to - EDGE_PIXELS) - Number(at < from + EDGE_PIXELS);
    scroller.scrollBy(way(x, left, right) * SCROLL_PIXELS, way(y, top, bottom) * SCROLL_PIXELS);
  }
}

/** @type {(list: Element, across: number, down: number) => boolean} */
const scrolls = (list, across, down) =>
  Math.abs(across) > Math.abs(down) ? list.scrollWidth > list.clientWidth : list.scrollHeight > list.clientHeight;
