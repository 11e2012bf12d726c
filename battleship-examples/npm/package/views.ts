/** What can be worked out from a view, whether it came from a `Game` here or from a server as JSON. */
import { call, checkedText, seedDigits } from "./calls.js";
import * as engine from "./engine.js";
import type { Move, Odds, Seed, View } from "./types.js";

/** The legal moves of the view's player: shots, abilities and actions. Of very many volleys, only enough to cover every target. */
export function legalMoves(view: View): Move[] {
  return call(() => engine.legalMoves(view));
}

export function botNames(): string[] {
  return engine.botNames();
}

/** What a bot would do as the view's player, who must be on turn. By default it is the strongest, `"admiral"`. */
export function botMove(view: View, { bot = "admiral", seed }: { bot?: string; seed?: Seed } = {}): Move {
  return call(() => engine.botMove(view, checkedText(bot), seedDigits(seed)));
}

/** The chance of a ship in each of the enemy's cells. With `thorough`, more is counted exactly, which can take seconds. */
export function odds(view: View, { thorough = false }: { thorough?: boolean } = {}): Odds {
  return call(() => engine.odds(view, Boolean(thorough)));
}

/** The exact number of ways in which the enemy's fleet can still lie. */
export function countLayouts(view: View): bigint {
  return BigInt(call(() => engine.countLayouts(view)));
}

/** Both grids as plain text. */
export function toText(view: View): string {
  return call(() => engine.draw(view, false));
}

/** Both grids as an SVG picture. */
export function toSvg(view: View): string {
  return call(() => engine.draw(view, true));
}
