// What the server sends and takes. docs/web.md describes the routes.

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{columns: string[], rows: string[], lettered: "COLUMNS" | "ROWS", board?: BoardKind}} Headings */
/** @typedef {"RECTANGLE" | "TORUS" | "HEX"} BoardKind */
/** @typedef {{cells: Cell[], name?: string, vital?: Cell | undefined}} Ship */
/** @typedef {{name: string, cell?: Cell}} Extra */
/** @typedef {{ships: Ship[], mines: Cell[], extras?: Extra[]}} Fleet */
/** @typedef {{cells: Cell[], vital?: Cell, turned: number, mirrored: number, reshaped: number, hexagons?: boolean}} Pose */
/** @typedef {"ENEMY" | "OWN" | "OWN_IN_SECRET"} Target */
/** @typedef {{name: string, target: Target, cellCount: number, sentence: string}} Action -1 cells are any number */
/** @typedef {"STRIKE" | "SCAN" | "DETECT" | "REVEAL" | "RANGE" | "RUN"} AbilityKind */
/** @typedef {{kind: string, message: string, cells: Cell[]}} Reason */
/** @typedef {{rules: Rules, board: string, classes: ShipClass[], sentence?: string}} Variant */
/** @typedef {{presets: Variant[], catalogue: Variant[], bots: string[]}} Options */
/** @typedef {"MISS" | "HIT" | "SUNK" | "MINE" | "UNTOLD"} Outcome */
/** @typedef {{number: number, cells: Cell[], ability?: string | undefined, quarterTurns?: number}} Turn */
/** @typedef {{exact: boolean, chances: number[][], vitalChances?: number[][]}} Odds */
/** @typedef {{skill?: number, luck: number, moves: ReviewedMove[]}} Review */

/**
 * @typedef {object} ShipClass
 * @property {string} name
 * @property {number} count
 * @property {number} afloat at most
 * @property {number} surelyAfloat
 * @property {number} points
 * @property {[Pose, ...Pose[]]} poses
 */

/**
 * @typedef {object} Shot
 * @property {Cell} cell
 * @property {Outcome} outcome
 * @property {string} [ship]
 * @property {boolean} wasted
 * @property {boolean} near
 * @property {number} [nearDecks]
 * @property {string[]} [told] the notes of added rules, in words
 */

/**
 * @typedef {object} FleetVerdict
 * @property {boolean} ready
 * @property {Reason[]} reasons
 * @property {Reason[]} missing what it lacks besides ships and mines
 * @property {Record<string, number>} ships how many of each class its extras allow
 * @property {number} mines
 * @property {Extra[]} offers
 * @property {Cell[]} defended what its extras cover
 * @property {number} [budget] what is left to spend
 * @property {Record<string, number>} prices
 */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {string[]} facts
 * @property {string[]} names
 * @property {string} text
 * @property {boolean} volleys
 * @property {boolean} unequal
 * @property {string} signs those that the marks of such a game can have
 */

/**
 * @typedef {object} Ability
 * @property {string} name
 * @property {AbilityKind} kind
 * @property {number} charges
 * @property {boolean} unlimited
 * @property {boolean} turnable
 * @property {Cell[]} picture its area when aimed at the middle of a 5×5 board
 */

/**
 * @typedef {object} Side
 * @property {boolean} ready
 * @property {string[]} marks
 * @property {string[]} [ownerMarks] in a replay, the marks as the owner saw them
 * @property {Fleet} [ownerFleet] in a replay, where the ships lay then
 * @property {Fleet} fleet
 * @property {ShipClass[]} classes
 * @property {number} mines
 * @property {number} minesLeft
 * @property {boolean} [shipsUnknown] whether its classes are only the most that it can have bought
 * @property {boolean} [minesUnknown] likewise
 * @property {Cell[]} defended
 * @property {number} sunk
 * @property {Ability[]} abilities
 * @property {Ability[]} startingAbilities
 * @property {number} turnsOwed
 * @property {number} [shotsLeft]
 * @property {number} [score]
 * @property {string[]} tallies the counters of added rules, in words
 * @property {Move[]} clues
 */

/**
 * @typedef {object} Totals
 * @property {Cell[]} cells
 * @property {number} hits
 * @property {number} mines
 * @property {number} nearMisses
 * @property {number} sunk
 * @property {string[]} hitNames
 * @property {string[]} sunkNames
 */

/**
 * @typedef {object} Move
 * @property {number} number
 * @property {boolean} yours
 * @property {"FIRE" | "ABILITY" | "RESIGN" | "FORFEIT"} kind
 * @property {string} [ability]
 * @property {AbilityKind} [abilityKind]
 * @property {Cell[]} cells
 * @property {Cell[]} area
 * @property {Shot[]} shots
 * @property {number} [scanned]
 * @property {Cell[]} revealed
 * @property {Totals} [totals]
 * @property {number} turnsLost
 * @property {string} [reason] of a forfeit
 * @property {Target} [target] of an action
 * @property {string[]} [told]
 */

/**
 * @typedef {object} ReviewedMove
 * @property {number} number
 * @property {number} chance
 * @property {Cell[]} best
 * @property {number} bestChance
 * @property {boolean} single whether its chance is that of one shot, and not a number of hits to expect
 * @property {"CERTAIN_WATER" | "SURE_HIT_LEFT" | "FINE"} verdict
 */

/**
 * @typedef {object} Standing how a game stands for one seat
 * @property {string} [bot]
 * @property {[string, string]} [names] of the own side and the enemy, in a finished game that was opened from a file
 * @property {string} [invitation]
 * @property {boolean} absent
 * @property {"PLACING" | "PLAYING" | "FINISHED"} phase
 * @property {boolean} yourTurn
 * @property {boolean} youWon
 * @property {boolean} drawn
 */

/** @typedef {Standing & {variant: string, ready: boolean, offersRematch: boolean}} Summary */

/**
 * @typedef {object} Position
 * @property {number} version
 * @property {1 | 2} player
 * @property {boolean} spectator
 * @property {number} remembered
 * @property {boolean} rematch
 * @property {Rules} rules
 * @property {"FLEET_SUNK" | "RESIGNED" | "FORFEITED" | "ON_POINTS" | "BY_RULE"} [ending]
 * @property {number} moveCount
 * @property {number} shots
 * @property {Side} own
 * @property {Side} enemy
 * @property {Move[]} log
 * @property {Action[]} actions
 * @property {Record<string, number>} costs of the abilities and actions that have one, by name in small letters
 * @property {string} [demand] the action that the player on turn must use
 * @property {Cell[]} [targets] under added rules, the cells that may be shot
 * @property {string[]} [fleetRules] while placing, the sentences of the added rules that see a fleet
 */

/** @typedef {Standing & Headings & Position} State */

/**
 * @typedef {object} PuzzleFacts
 * @property {string} text
 * @property {(number | null)[]} rowTallies
 * @property {(number | null)[]} columnTallies
 * @property {{cell: Cell, part: string}[]} givens
 * @property {ShipClass[]} classes
 * @property {string} [link] on puzz.link
 */

/** @typedef {Headings & PuzzleFacts} Puzzle */
/** @typedef {{decks: Cell[], water: Cell[]}} PuzzleMarks */
/** @typedef {PuzzleMarks & {sentences: string[]}} PuzzleStep */
/** @typedef {{wrong: Cell[], step?: PuzzleStep, solution?: Fleet}} PuzzleVerdict */

export {};
