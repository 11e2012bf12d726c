/** What every call of the engine needs: arguments of the right type, and Java's exceptions as our errors. */
import * as engine from "./engine.js";
import { BattleshipError } from "./errors.js";
import type { Player, RulesLike, Seed } from "./types.js";

/** The rules give the letters of the cells that a refusal names. Any other error is thrown as it is. */
export function call<T>(action: () => T, rules?: engine.RuleSet): T {
  try {
    return action();
  } catch (error) {
    throw new BattleshipError(engine.describe(error, rules ?? engine.toRules("classic")));
  }
}

export function withRules<T>(rules: RulesLike, action: (rules: engine.RuleSet) => T): T {
  const ruleSet = call(() => engine.toRules(rules));
  return call(() => action(ruleSet), ruleSet);
}

export function checkedPlayer(player: Player): Player {
  if (player !== 1 && player !== 2) {
    throw new TypeError(`a player is the number 1 or 2, not the ${typeof player} ${String(player)}`);
  }
  return player;
}

export function checkedText(text: string): string {
  if (typeof text !== "string") {
    throw new TypeError(`expected a string, not a value of type ${typeof text}`);
  }
  return text;
}

export function seedDigits(seed: Seed | undefined): string {
  return String(seed === undefined ? crypto.getRandomValues(new BigInt64Array(1))[0] : BigInt.asIntN(64, BigInt(seed)));
}
