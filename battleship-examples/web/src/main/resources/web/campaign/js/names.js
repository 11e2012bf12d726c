import { named } from "../../js/language.js";

/**
 * A name as a heading has it. Those that the campaign shares with the web game are in small letters there.
 * @param {string} id
 */
export const titled = (id) => named(id).replace(/^./, (first) => first.toUpperCase());
