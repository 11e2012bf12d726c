// What the server says of a campaign. CampaignJson.java and its neighbours have the meaning of each field.

/**
 * @typedef {Record<string, number>} Amounts by material
 * @typedef {{kind: string, subject: string, needed: number, held: number}} Reason
 * @typedef {{step: string, price: Amounts, reasons: Reason[]}} Offer
 * @typedef {{stock: Amounts, experience: number}} Reward
 * @typedef {{kind: string, amount: number, area: string, uses: number, energy: number}} Effect
 *
 * @typedef {object} Ship
 * @property {string} id
 * @property {number} level
 * @property {boolean} attack
 * @property {boolean} advanced
 * @property {string} shape
 * @property {Effect[]} brings
 * @property {boolean} owned
 * @property {Offer} build
 * @property {{taken: string, offer: Offer}[]} exchanges
 *
 * @typedef {{id: string, grade: number, grades: Effect[][], parts: string[], firstGrade: number, get: Offer, improve: Offer}} Piece
 * @typedef {{id: string, level: number, rank: number, experience: number, experienceNeeded: number, ranks: Effect[][], hire: Offer}} Captain
 * @typedef {{id: string, level: number, rank: number, ranks: Effect[][], points: number, learn: Offer}} Skill
 * @typedef {{id: string, level: number, season: string,  studied: boolean, study: Offer}} Star
 * @typedef {{level: number, item?: string}} Slot
 *
 * @typedef {object} Port
 * @property {Ship[]} ships
 * @property {Piece[]} equipment
 * @property {{id: string, smelt: Offer}[]} recipes
 * @property {{held: number, effect: Effect, buy: Offer}} chart
 * @property {Captain[]} captains
 * @property {Skill[]} skills
 * @property {Star[]} stars
 * @property {Record<"captains" | "ships" | "equipment", Slot[]>} slots
 *
 * @typedef {object} Side
 * @property {{name: string, shape: string, count: number, traits: Effect[]}[]} ships
 * @property {number} mines
 * @property {{name: string, source: string, effect: Effect, from?: string}[]} abilities
 *
 * @typedef {object} Mission
 * @property {string} id
 * @property {number} chapter
 * @property {number} level
 * @property {number} botLevel
 * @property {boolean} won
 * @property {boolean} open
 * @property {boolean} monsters
 * @property {number} width
 * @property {number} height
 * @property {[number, number][]} islands
 * @property {string[]} twists
 * @property {number} dawn
 * @property {number} pace
 * @property {number} energyGain
 * @property {number} shipSlots
 * @property {number} turnsLostToMine
 * @property {number} minesLeftBehind
 * @property {Side} own
 * @property {Side} enemy
 * @property {Reward} reward
 * @property {Reward} consolation
 * @property {Offer} sail
 *
 * @typedef {{id: string, story: boolean, goal: string, done: number, needed: number, claimed: boolean, reward: Reward, claim: Offer}} Quest
 *
 * @typedef {object} Campaign
 * @property {number} steps
 * @property {number} level
 * @property {number} experience
 * @property {number} experienceNeeded
 * @property {number} skillPoints
 * @property {number} battles
 * @property {number} victories
 * @property {number} notoriety
 * @property {boolean} finished
 * @property {{id: string, battlesAway: number}[]} seasons
 * @property {{id: string, amount: number, mission?: string}[]} materials
 * @property {string} nextMission
 * @property {Mission[]} missions
 * @property {{mission: string, over: boolean}} [battle]
 * @property {Quest[]} quests
 * @property {string} [guide]
 * @property {Port} port
 *
 * @typedef {(campaign: Campaign, subject: string) => Node[]} Screen the subject is what the address points at
 */

/**
 * The entry of a list that the server has named elsewhere in the same answer.
 * @template {{id: string}} T
 * @param {T[]} list
 * @param {string} id
 */
export function byId(list, id) {
  const found = list.find((entry) => entry.id === id);
  if (!found) {
    throw new Error(`The campaign has no ${id}`);
  }
  return found;
}
