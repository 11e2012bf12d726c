import { call, checkedText, seedDigits, withRules } from "./calls.js";
import * as engine from "./engine.js";
import type { Fleet, Grade, Puzzle, PuzzleStep, RulesLike, Seed } from "./types.js";

/** A Solitaire puzzle with exactly one solution. */
export function makePuzzle(
  rules: RulesLike = "classic",
  { grade = "medium", seed }: { grade?: Grade; seed?: Seed } = {},
): Puzzle {
  return withRules(rules, (ruleSet) => engine.makePuzzle(ruleSet, checkedText(grade), seedDigits(seed)));
}

export function parsePuzzle(text: string): Puzzle {
  return call(() => engine.parsePuzzle(checkedText(text)));
}

export function formatPuzzle(puzzle: Puzzle): string {
  return call(() => engine.formatPuzzle(puzzle));
}

/** The puzzle as a link of puzz.link, which `parsePuzzle` reads too. */
export function puzzleLink(puzzle: Puzzle): string {
  return call(() => engine.puzzleLink(puzzle));
}

/** No fleet, the only one that fits, or two of several. */
export function solvePuzzle(puzzle: Puzzle): Fleet[] {
  return call(() => engine.solvePuzzle(puzzle));
}

/** The steps by which a person would solve it. */
export function explainPuzzle(puzzle: Puzzle): PuzzleStep[] {
  return call(() => engine.explainPuzzle(puzzle));
}
