import { call, checkedPlayer, checkedText, withRules } from "./calls.js";
import * as engine from "./engine.js";
import type {
  Cell,
  Ending,
  Fleet,
  Move,
  MoveResult,
  Phase,
  Player,
  Rules,
  RulesLike,
  ShotResult,
  View,
  Violation,
} from "./types.js";

/** What all the steps of one game share. */
interface Board {
  rules: engine.RuleSet;
  /** Reading a cell's name costs more than the shot does. */
  cells: Map<Cell, engine.Cell>;
}

const MOST_CELLS = 128 * 128;

/** A game as its referee knows it, with both fleets. Each step returns the next game and leaves this one as it was. */
export class Game {
  readonly #game: engine.Game;
  readonly #board: Board;

  private constructor(game: engine.Game, board: Board = { rules: engine.rulesOf(game), cells: new Map() }) {
    this.#game = game;
    this.#board = board;
  }

  /** A game in which both players have yet to place their fleets. */
  static start(rules: RulesLike = "classic", { first = 1 }: { first?: Player } = {}): Game {
    return new Game(withRules(rules, (ruleSet) => engine.newGame(ruleSet, checkedPlayer(first))));
  }

  /** Reads what `save` wrote, here or on the JVM. */
  static load(text: string): Game {
    return new Game(call(() => engine.parseGame(checkedText(text))));
  }

  /** A text that every later version reads. It holds both fleets. */
  save(): string {
    return this.#ask(engine.formatGame);
  }

  place(player: Player, fleet: Fleet): Game {
    return this.#next((game) => engine.place(game, checkedPlayer(player), fleet));
  }

  /** One shot, or a volley. */
  fire(player: Player, cells: Cell | Cell[]): Game {
    return typeof cells === "string"
      ? this.#next((game) => engine.fire(game, checkedPlayer(player), this.#cell(cells)))
      : this.play({ player, cells });
  }

  play(move: Move): Game {
    return this.#next((game) => engine.play(game, checkedPlayer(move.player), move));
  }

  resign(player: Player): Game {
    return this.play({ player, kind: "resign" });
  }

  /** The host's decision that a player has lost, as on time. */
  forfeit(player: Player, reason = ""): Game {
    return this.play({ player, kind: "forfeit", reason });
  }

  /** The host's own texts, which are saved with the game and reach no view. */
  get tags(): Record<string, string> {
    return this.#ask(engine.tags);
  }

  /** An empty text removes the tag. */
  withTag(name: string, text: string): Game {
    return this.#next((game) => engine.withTag(game, checkedText(name), checkedText(text)));
  }

  undo(): Game {
    return this.#next(engine.undo);
  }

  /** Every reason why a move is illegal now; none if it is legal. */
  check(move: Move): Violation[] {
    return this.#ask((game) => engine.checkMove(game, checkedPlayer(move.player), move));
  }

  /** All that one player may know, which is safe to send to that player. */
  viewFor(player: Player): View {
    return engine.view(this.#game, checkedPlayer(player));
  }

  /** A view with neither fleet. */
  spectatorView(): View {
    return engine.view(this.#game, 0);
  }

  get rules(): Rules {
    return engine.rulesData(this.#board.rules);
  }

  get phase(): Phase {
    return engine.status(this.#game).phase;
  }

  get isOver(): boolean {
    return this.phase === "finished";
  }

  get turn(): Player {
    return engine.status(this.#game).turn;
  }

  /** Nobody while the game goes on, or if it is drawn. */
  get winner(): Player | undefined {
    return engine.status(this.#game).winner;
  }

  get ending(): Ending | undefined {
    return engine.status(this.#game).ending;
  }

  get shotsThisTurn(): number {
    return engine.status(this.#game).shotsThisTurn;
  }

  /** The action that the player on turn must use before any other move. */
  get demand(): string | undefined {
    return engine.status(this.#game).demand;
  }

  /** The cells that the player on turn may shoot. */
  get targets(): Cell[] {
    return engine.targets(this.#game);
  }

  get moveCount(): number {
    return engine.status(this.#game).moveCount;
  }

  get history(): MoveResult[] {
    return engine.history(this.#game, false);
  }

  get lastMove(): MoveResult | undefined {
    return engine.history(this.#game, true)[0];
  }

  /** A move that the rules make by themselves, such as a dying shot, is passed over. */
  get lastShot(): ShotResult | undefined {
    return engine.lastShot(this.#game)[0];
  }

  #cell(name: Cell): engine.Cell {
    const { rules, cells } = this.#board;
    let cell = cells.get(name);
    if (cell === undefined) {
      cell = engine.parseCell(rules, name);
      if (cells.size < MOST_CELLS) {
        cells.set(name, cell);
      }
    }
    return cell;
  }

  #ask<T>(question: (game: engine.Game) => T): T {
    return call(() => question(this.#game), this.#board.rules);
  }

  #next(step: (game: engine.Game) => engine.Game): Game {
    return new Game(this.#ask(step), this.#board);
  }
}
