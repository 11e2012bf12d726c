import { call, checkedText, withRules } from "./calls.js";
import * as engine from "./engine.js";
import type { Message, Rules, RulesLike } from "./types.js";

export function presetNames(): string[] {
  return engine.presetNames();
}

/** Every rule spelled out, from a preset's name or from what differs from one. */
export function makeRules(rules: RulesLike = "classic"): Rules {
  return withRules(rules, engine.rulesData);
}

/** Reads a rules file. */
export function parseRules(text: string): Rules {
  return call(() => engine.rulesData(engine.parseRules(checkedText(text))));
}

/** Writes a rules file. */
export function formatRules(rules: RulesLike): string {
  return withRules(rules, engine.formatRules);
}

/** The rules in plain sentences. */
export function explainRules(rules: RulesLike): Message[] {
  return withRules(rules, engine.explainRules);
}
