export * from "./errors.js";
export * from "./game.js";
export * from "./placement.js";
export * from "./puzzles.js";
export * from "./rules.js";
export type * from "./types.js";
export * from "./views.js";
