// The pictures of img/, each a view of a sheet, and small plans of shapes and areas.

import { html, setVariables, svg } from "../../js/dom.js";

/**
 * @param {"ships" | "captains" | "things" | "monsters" | "stars" | "tabs"} sheet
 * @param {string} id
 * @param {string} alt none where the name stands beside it
 */
export function picture(sheet, id, alt = "") {
  return html("img", { class: `art ${sheet}`, src: `img/${sheet}.svg#${id}`, alt, draggable: "false" });
}

/**
 * The rows of a shape or an area as a rules file spells it: "3x2", "row" or "#./.#".
 * @param {string} text
 */
export function rowsOf(text) {
  const [, width, height] = /^(\d+)x(\d+)$/.exec(text === "row" ? "8x1" : text) ?? [];
  return width ? Array.from({ length: Number(height) }, () => "#".repeat(Number(width))) : text.split("/");
}

/**
 * @param {string} text as {@link rowsOf} takes it
 * @param {string} look a class for the colour
 */
export function plan(text, look) {
  const rows = rowsOf(text);
  const columns = rows[0]?.length ?? 0;
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) =>
      sign === "."
        ? []
        : [svg("rect", { x, y, width: 0.86, height: 0.86, rx: 0.16, class: sign === "@" ? "heart" : "" })],
    ),
  );
  const viewBox = `0 0 ${columns} ${rows.length}`;
  const drawing = svg("svg", { class: `plan plan-${look}`, viewBox, "aria-hidden": "true" }, ...squares);
  setVariables(drawing, { columns, rows: rows.length });
  return drawing;
}
