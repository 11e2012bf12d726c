// A Battleship bot to start from. It plays any rules, at random but for shots next to its hits.
import { createInterface } from "node:readline";

/** @type {(items: string[]) => string | undefined} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * Your idea goes here. Use console.error to write in your log.
 * @type {(legal: string[], hits: string[]) => string | undefined}
 */
function choose(legal, hits) {
  /** @type {(one: string, other: string) => number} */
  const steps = (one, other) =>
    Math.abs(one.charCodeAt(0) - other.charCodeAt(0)) + Math.abs(Number(one.slice(1)) - Number(other.slice(1)));
  return anyOf(legal.filter((move) => hits.some((hit) => steps(move, hit) === 1))) ?? anyOf(legal);
}

let me = "";
let hits = /** @type {string[]} */ ([]);
for await (const line of createInterface({ input: process.stdin })) {
  const [word = ""] = line.split(" ");
  const rest = line.slice(word.length + 1);
  if (word === "game") [me, hits] = [rest, []];
  if (word === "place") console.log("?random"); // or a fleet of your own, such as "A1-D1 F1-H1 ..."
  if (word === "random") console.log(rest);
  if (word === "told" && rest.startsWith(me)) hits.push(...(rest.match(/\S+(?= hit)/g) ?? [])); // "1: B6 hit"
  if (word === "move") console.log("?legal");
  if (word === "legal") console.log(choose(rest.split("\t"), hits));
}
