// What the server sends and takes. docs/web.md describes the routes.

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{cells: Cell[], name?: string, vital?: Cell | undefined}} Ship */
/** @typedef {{ships: Ship[], mines: Cell[]}} Fleet */
/** @typedef {{cells: Cell[], vital?: Cell, turned: number, mirrored: number}} Pose */
/** @typedef {{name: string, count: number, afloat: number, poses: [Pose, ...Pose[]]}} ShipClass */
/** @typedef {{name: string, kind: "STRIKE" | "SCAN", charges: number}} Ability */
/** @typedef {{kind: string, message: string, cells: Cell[]}} Reason */
/** @typedef {{name: string, facts: string[], text: string}} Rules */
/** @typedef {{rules: Rules, board: string, classes: ShipClass[]}} Preset */
/** @typedef {"MISS" | "HIT" | "SUNK" | "MINE"} Outcome */
/** @typedef {{cell: Cell, outcome: Outcome, ship?: string, wasted: boolean}} Shot */
/** @typedef {{number: number, cells: Cell[], ability?: string | undefined}} Turn */
/** @typedef {{exact: boolean, chances: number[][]}} Odds */

/**
 * @typedef {object} Side
 * @property {boolean} ready
 * @property {string[]} marks
 * @property {Fleet} fleet
 * @property {ShipClass[]} classes
 * @property {number} mines
 * @property {number} sunk
 * @property {Ability[]} abilities
 * @property {number} turnsOwed
 */

/**
 * @typedef {object} Move
 * @property {number} number
 * @property {boolean} yours
 * @property {"FIRE" | "ABILITY" | "RESIGN"} kind
 * @property {string} [ability]
 * @property {Cell[]} cells
 * @property {Cell[]} area
 * @property {Shot[]} shots
 * @property {number} [scanned]
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} [bot]
 * @property {string} [invitation]
 * @property {Rules} rules
 * @property {string[]} columns
 * @property {"PLACING" | "PLAYING" | "FINISHED"} phase
 * @property {boolean} yourTurn
 * @property {boolean} youWon
 * @property {number} moveCount
 * @property {number} shots
 * @property {Side} own
 * @property {Side} enemy
 * @property {Move[]} log
 */

export {};
