/** The library's plain data, version 1. `schema.json` describes the same. */

export type Player = 1 | 2;

/** A cell by its name in the agreed letters, such as `"J10"`. */
export type Cell = string;

/** The same seed gives the same result here and on the JVM. Where it is left out, one is drawn that cannot be guessed. */
export type Seed = number | bigint;

/** A value that is handed out whole has the version of the data. One within another, or one of yours, needs none. */
export interface Versioned {
  version?: number;
}

export interface ShipClass {
  name: string;
  size: number;
  /** Rows of `#` for a deck, `@` for the vital one and `.` for water, parted by `/`. */
  shape: string;
  count: number;
  mirrored: boolean;
  shots: number;
  points: number;
}

export interface Ability {
  name: string;
  kind: "strike" | "scan" | "detect" | "reveal" | "range" | "run";
  /** `"row"`, `"column"`, a size such as `"3x3"`, or a drawing. */
  area: string;
  charges: number | "unlimited";
  turnable: boolean;
  /** The class of ship that it sinks with. */
  from?: string;
}

/** A rule beyond the paper game, as a line of a rules file has it, such as `armour` and `"battleship 2"`. */
export interface AddedRule {
  key: string;
  value: string;
  /** For a rule that adds a kind of move: whose cells it names, and how many unless that is open. */
  target?: "enemy" | "own" | "own-in-secret";
  cells?: number;
}

export interface Side {
  ships: ShipClass[];
  mines: number;
  abilities: Ability[];
  shots: number | "per-ship" | "per-deck" | "largest-ship" | "per-class" | "per-enemy-ship";
  ammunition: number | "unlimited";
  added?: AddedRule[];
}

export interface Rules extends Versioned {
  width: number;
  height: number;
  /** Left out for a plain rectangle. */
  board?: "rectangle" | "torus" | "hex";
  letters: string;
  lettered: "columns" | "rows";
  islands: Cell[];
  touching: "none" | "corners" | "free";
  afterHit: "again" | "pass";
  answers: "hit-only" | "sinking" | "name-on-sinking" | "name-on-hit" | "outline-on-sinking";
  turnsLost: number;
  repeatedShot: "refused" | "wasted";
  volleyAnswer: "each" | "totals";
  nearMiss: "none" | "told" | "counted";
  shipsLie: "straight" | "diagonal" | "bent";
  edge: "free" | "end-on" | "none";
  turns: "alternate" | "rounds";
  sides: [Side, Side];
}

export interface SideChanges extends Partial<Omit<Side, "ships" | "abilities">> {
  ships?: Partial<ShipClass>[];
  abilities?: (Pick<Ability, "name" | "kind"> & Partial<Ability>)[];
}

/** What differs from a preset, by default `"classic"`. A side's key is for both players, unless it stands in `sides`. */
export interface RuleChanges extends Partial<Omit<Rules, "sides">>, SideChanges {
  base?: string;
  sides?: [SideChanges, SideChanges];
}

/** A preset's name, whole rules, or what differs from a preset. */
export type RulesLike = string | RuleChanges;

export interface Ship {
  cells: Cell[];
  name?: string;
  vital?: Cell;
  /** Turns clockwise from its class's drawing. Left out, it is 1 for an upright straight ship and else 0. */
  heading?: number;
}

/** One thing that happened in a move. */
export interface GameEvent {
  kind: "move" | "shot" | "ability-lost" | "turn-lost" | "turn-skipped" | "turn" | "won" | "drawn";
  player: Player;
  /** The move's place in the history, from 1. */
  moveNumber: number;
  shot?: ShotResult;
  /** Of the ability or the action. */
  name?: string;
}

/** What an added rule lets a player buy, or hide on a cell. */
export interface Extra {
  name: string;
  cell?: Cell;
}

export interface Fleet extends Versioned {
  ships: Ship[];
  mines?: Cell[];
  extras?: Extra[];
}

export interface PiecesLeft {
  ships: Pick<ShipClass, "name" | "size" | "count">[];
  mines: number;
}

export type FleetStyle = "uniform" | "clustered" | "edges" | "fortress" | "mixed";

export interface Move extends Versioned {
  player: Player;
  /** By default `"ability"` if one is named, and otherwise `"fire"`. */
  kind?: "fire" | "ability" | "resign" | "forfeit";
  /** A secret action has none in a history. */
  cells?: Cell[];
  /** The name of an ability, or the key of an action such as `"move-ship"`. */
  ability?: string;
  /** Why the host declared a forfeit. */
  reason?: string;
  /** How far a turnable ability is turned clockwise. */
  quarterTurns?: 0 | 1 | 2 | 3;
}

export interface ShotResult extends Versioned {
  player: Player;
  cell: Cell;
  outcome: "miss" | "hit" | "sunk" | "mine" | "untold";
  shipName?: string;
  shipCells: Cell[];
  /** The cells in which nothing more can lie. */
  settled: Cell[];
  wasted: boolean;
  near: boolean;
  nearDecks?: number;
  /** What added rules tell of the shot, such as `{ armour: 1 }`. */
  notes?: Record<string, number>;
}

/** The answer to a whole volley. */
export interface Totals {
  cells: Cell[];
  hits: number;
  sunk: number;
  mines: number;
  nearMisses: number;
  hitNames: string[];
  sunkNames: string[];
  outlines: Cell[][];
}

export interface MoveResult extends Versioned {
  move: Move & Required<Pick<Move, "kind" | "cells">>;
  shots: ShotResult[];
  /** The number that answers an ability that only looks. */
  scanned?: number;
  revealed: Cell[];
  totals?: Totals;
  /** What added rules tell of the whole move, such as `{ stopped: 1 }`. */
  notes?: Record<string, number>;
}

export type Phase = "placing" | "playing" | "finished";

export type Ending = "fleet-sunk" | "resigned" | "forfeited" | "on-points" | "by-rule";

export type Mark =
  | "blank"
  | "island"
  | "dot"
  | "miss"
  | "hit"
  | "sunk"
  | "spent-mine"
  | "ship"
  | "mine"
  | "fired"
  | "near-miss"
  | "found"
  | "stale";

/** One player's waters and means, as the viewer knows them. */
export interface SideView {
  ready: boolean;
  /** By row, then by column. */
  marks: Mark[][];
  /** The most that may be afloat. */
  shipsAfloat: ShipClass[];
  /** The least, where that differs. */
  shipsSurelyAfloat?: ShipClass[];
  sunk: number;
  abilitiesLeft: Ability[];
  turnsOwed: number;
  score: number;
  shotsLeft?: number;
  /** The viewer's own, and the enemy's once the game is over. A spectator has neither. */
  fleet?: Fleet;
  /** Where its ships lie now, if they have moved. */
  fleetNow?: Fleet;
  /** What added rules count, such as energy. */
  counters?: Record<string, number>;
  /** These two are shown with the `fleet`. */
  secretCounters?: Record<string, number>;
  secretMoves?: Move[];
}

export interface View extends Versioned {
  /** Left out for a spectator. */
  player?: Player;
  /** All that happened in the latest move, in order. */
  lastEvents: GameEvent[];
  phase: Phase;
  turn: Player;
  winner?: Player;
  ending?: Ending;
  shotsThisTurn: number;
  /** What the host has set on this view. */
  tags?: Record<string, string>;
  /** The action that the player on turn must use before any other move. */
  demand?: string;
  /** Under added rules, the cells that the player on turn may shoot. */
  targets?: Cell[];
  /** Whether the history lacks the round's first move, which this viewer may not see yet. */
  roundOpen?: boolean;
  /** The headings. A column's and a row's together name a cell, with the letter first. */
  columns: string[];
  rows: string[];
  rules: Rules;
  first: Player;
  solo: boolean;
  /** Player 1's, then player 2's. */
  sides: [SideView, SideView];
  history: MoveResult[];
}

export interface Odds {
  /** Whether the layouts were counted, rather than sampled. */
  exact: boolean;
  /** The chance of a ship, by row and then by column. */
  chances: number[][];
}

export type Argument = number | string | Message | Argument[];

/** Words in English, with a key and arguments by which to translate them. */
export interface Message extends Versioned {
  message: string;
  key: string;
  arguments: Record<string, Argument>;
}

export interface Violation extends Message {
  /** Such as `"touching"` or `"already-shot"`. */
  kind: string;
  cells: Cell[];
  name?: string;
}

/** What a `BattleshipError` says. */
export interface Fault extends Message {
  kind: string;
  violations?: Violation[];
  line?: number;
}

export type Grade = "easy" | "medium" | "hard";

export interface Puzzle extends Versioned {
  rules: Rules;
  rows: (number | "?")[];
  columns: (number | "?")[];
  givens: Record<Cell, "water" | "ship" | "single" | "middle" | "left" | "right" | "top" | "bottom">;
}

export interface PuzzleStep extends Message {
  kind: string;
  grade: Grade | "expert";
  decks: Cell[];
  water: Cell[];
  /** What follows from a supposition, up to its contradiction. */
  consequences: PuzzleStep[];
}
