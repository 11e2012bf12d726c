/** What TeaVM makes of `Engine.java`. The build puts that module in this one's place. */
import type * as data from "./types.js";

/** Values of the library, which only the engine can look into. */
export type RuleSet = { readonly handle: "rules" };
export type Cell = { readonly handle: "cell" };
export type Game = { readonly handle: "game" };

export interface Status extends Pick<data.View, "phase" | "turn" | "winner" | "ending" | "shotsThisTurn" | "demand"> {
  moveCount: number;
}

export function presetNames(): string[];
export function toRules(rules: data.RulesLike): RuleSet;
export function parseRules(text: string): RuleSet;
export function rulesData(rules: RuleSet): data.Rules;
export function formatRules(rules: RuleSet): string;
export function explainRules(rules: RuleSet): data.Message[];
export function parseCell(rules: RuleSet, name: string): Cell;

export function randomFleet(rules: RuleSet, player: number, style: string, seed: string): data.Fleet;
export function parseFleet(rules: RuleSet, player: number, text: string): data.Fleet;
export function checkFleet(rules: RuleSet, player: number, fleet: data.Fleet, soFar: boolean): data.Violation[];
export function piecesLeft(rules: RuleSet, player: number, fleet: data.Fleet): data.PiecesLeft;
export function positions(rules: RuleSet, player: number, fleet: data.Fleet, name: string): data.Fleet;
export function extras(rules: RuleSet, player: number, fleet: data.Fleet): data.Extra[];
export function completeFleet(rules: RuleSet, player: number, fleet: data.Fleet, seed: string): data.Fleet;
export function commit(rules: RuleSet, player: number, fleet: data.Fleet, salt: string): string;

export function newGame(rules: RuleSet, first: number): Game;
export function parseGame(text: string): Game;
export function formatGame(game: Game): string;
export function rulesOf(game: Game): RuleSet;
export function place(game: Game, player: number, fleet: data.Fleet): Game;
export function fire(game: Game, player: number, cell: Cell): Game;
export function play(game: Game, player: number, move: data.Move): Game;
export function checkMove(game: Game, player: number, move: data.Move): data.Violation[];
export function tags(game: Game): Record<string, string>;
export function withTag(game: Game, name: string, text: string): Game;
export function undo(game: Game): Game;
export function status(game: Game): Status;
export function history(game: Game, onlyLast: boolean): data.MoveResult[];
export function lastShot(game: Game): data.ShotResult[];
export function targets(game: Game): data.Cell[];
export function view(game: Game, player: number): data.View;

export function draw(view: data.View, asSvg: boolean): string;
export function legalMoves(view: data.View): data.Move[];
export function botNames(): string[];
export function botMove(view: data.View, bot: string, seed: string): data.Move;
export function odds(view: data.View, thorough: boolean): data.Odds;
export function countLayouts(view: data.View): string;

export function makePuzzle(rules: RuleSet, grade: string, seed: string): data.Puzzle;
export function parsePuzzle(text: string): data.Puzzle;
export function puzzleLink(puzzle: data.Puzzle): string;
export function formatPuzzle(puzzle: data.Puzzle): string;
export function solvePuzzle(puzzle: data.Puzzle): data.Fleet[];
export function explainPuzzle(puzzle: data.Puzzle): data.PuzzleStep[];

export function describe(error: unknown, rules: RuleSet): data.Fault;
