/** How far a pointer must travel before a press is a drag and no longer a tap. */
const SLACK_PIXELS = 6;

/**
 * Follows a press of a mouse, a pen or a finger. If it turns into a drag, the click that may follow is swallowed.
 * @param {PointerEvent} press
 * @param {{start: () => void, move: (x: number, y: number) => void, end: (cancelled: boolean) => void}} drag
 * @param {Element} [list] in which a finger's swipe is left to scroll, if it has more to show that way
 */
export function followPress(press, drag, list) {
  if (!press.isPrimary || press.button !== 0) {
    return;
  }
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== press.pointerId) {
      return;
    }
    if (!dragging && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK_PIXELS) {
      if (
        list &&
        press.pointerType === "touch" &&
        scrolls(list, event.clientX - press.clientX, event.clientY - press.clientY)
      ) {
        return listening.abort();
      }
      dragging = true;
      window.addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      drag.start();
    }
    if (dragging) {
      drag.move(event.clientX, event.clientY);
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
      drag.end(event.type === "pointercancel");
    }
  };

  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", onRelease, { signal });
  window.addEventListener("pointercancel", onRelease, { signal });
}

/** @type {(list: Element, across: number, down: number) => boolean} */
const scrolls = (list, across, down) =>
  Math.abs(across) > Math.abs(down) ? list.scrollWidth > list.clientWidth : list.scrollHeight > list.clientHeight;
