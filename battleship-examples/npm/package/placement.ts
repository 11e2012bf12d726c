import { checkedPlayer, checkedText, seedDigits, withRules } from "./calls.js";
import * as engine from "./engine.js";
import type { Extra, Fleet, FleetStyle, PiecesLeft, Player, RulesLike, Seed, Ship, Violation } from "./types.js";

/** Whose fleet it is matters only where the rules give the players different ones. */
export interface FleetOptions {
  /** By default 1. */
  player?: Player;
}

function asOwner<T>(
  rules: RulesLike,
  { player = 1 }: FleetOptions,
  action: (rules: engine.RuleSet, player: Player) => T,
): T {
  return withRules(rules, (ruleSet) => action(ruleSet, checkedPlayer(player)));
}

export function randomFleet(rules: RulesLike, options: FleetOptions & { seed?: Seed; style?: FleetStyle } = {}): Fleet {
  const style = checkedText(options.style ?? "uniform");
  return asOwner(rules, options, (ruleSet, player) =>
    engine.randomFleet(ruleSet, player, style, seedDigits(options.seed)),
  );
}

/** Reads a listed fleet, such as `"A1-D1 F1-H1"`, or a drawn one. */
export function parseFleet(rules: RulesLike, text: string, options: FleetOptions = {}): Fleet {
  return asOwner(rules, options, (ruleSet, player) => engine.parseFleet(ruleSet, player, checkedText(text)));
}

/** Every reason why a fleet is not ready to play; with `soFar`, only those that placing more could not cure. */
export function checkFleet(
  rules: RulesLike,
  fleet: Fleet,
  options: FleetOptions & { soFar?: boolean } = {},
): Violation[] {
  return asOwner(rules, options, (ruleSet, player) =>
    engine.checkFleet(ruleSet, player, fleet, Boolean(options.soFar)),
  );
}

/** What a partial fleet still lacks. */
export function piecesLeft(rules: RulesLike, fleet: Fleet, options: FleetOptions = {}): PiecesLeft {
  return asOwner(rules, options, (ruleSet, player) => engine.piecesLeft(ruleSet, player, fleet));
}

/** Every place where one more ship of the named class may go. */
export function positions(rules: RulesLike, fleet: Fleet, name: string, options: FleetOptions = {}): Ship[] {
  return asOwner(
    rules,
    options,
    (ruleSet, player) => engine.positions(ruleSet, player, fleet, checkedText(name)).ships,
  );
}

/** What added rules would let the player add to a fleet's `extras`. */
export function extrasOffered(rules: RulesLike, fleet: Fleet, options: FleetOptions = {}): Extra[] {
  return asOwner(rules, options, (ruleSet, player) => engine.extras(ruleSet, player, fleet));
}

/** Places the rest of a partial fleet at random. */
export function completeFleet(rules: RulesLike, fleet: Fleet, options: FleetOptions & { seed?: Seed } = {}): Fleet {
  return asOwner(rules, options, (ruleSet, player) =>
    engine.completeFleet(ruleSet, player, fleet, seedDigits(options.seed)),
  );
}

/** A hash that binds a player to a fleet without showing it. The salt is 16 or more random bytes, in hexadecimal. */
export function commit(rules: RulesLike, fleet: Fleet, salt: string, options: FleetOptions = {}): string {
  return asOwner(rules, options, (ruleSet, player) => engine.commit(ruleSet, player, fleet, checkedText(salt)));
}
