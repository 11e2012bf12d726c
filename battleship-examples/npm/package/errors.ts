import type { Argument, Fault, Violation } from "./types.js";

/** Something was refused, and nothing has changed. */
export class BattleshipError extends Error {
  override readonly name = "BattleshipError";

  /**
   * The first violation's kind, such as `"already-shot"`; or what is wrong with a text or an object, such as
   * `"malformed"`; or `"gave-up"` for a search that ran out of work.
   */
  readonly kind: string;

  /** By which to translate the message. */
  readonly key: string;
  readonly arguments: Record<string, Argument>;

  /** Every reason why the rules refuse a fleet or a move. */
  readonly violations: Violation[];

  /** Where a text is at fault, counted from 1. */
  readonly line: number | undefined;

  constructor(fault: Fault) {
    super(fault.message);
    this.kind = fault.kind;
    this.key = fault.key;
    this.arguments = fault.arguments;
    this.violations = fault.violations ?? [];
    this.line = fault.line;
  }
}
