import assert from "node:assert/strict";
import test from "node:test";
import * as battleship from "../target/package/index.js";

const { BattleshipError, Game } = battleship;
const SMALL = { width: 4, height: 3, ships: [{ size: 2 }, { size: 1 }] };
const FLEET = { ships: [{ cells: ["A1", "B1"] }, { cells: ["D3"] }] };
const START = Game.start(SMALL).place(1, FLEET).place(2, FLEET);

test("a step returns the next game and leaves this one", () => {
  const game = START.fire(1, "d3");
  assert.deepEqual([game.lastShot.outcome, game.turn, game.moveCount, START.moveCount], ["sunk", 1, 1, 0]);
  assert.equal(game.undo().save(), START.save());
  assert.deepEqual(
    [game.forfeit(1).winner, game.forfeit(1).ending, game.resign(2).ending],
    [2, "forfeited", "resigned"],
  );
});

test("neither a game nor a spectator's view shows a fleet as JSON", () => {
  assert.doesNotMatch(JSON.stringify([START, START.spectatorView()]), /B1|"ship"/);
  assert.match(JSON.stringify(START.viewFor(1)), /B1/);
});

test("a refusal has a kind, cells in the agreed letters, and arguments", () => {
  const rules = { letters: "РЕСПУБЛИКА" };
  const game = Game.start(rules).place(1, battleship.randomFleet(rules)).place(2, battleship.randomFleet(rules));
  assert.throws(
    () => game.fire(1, "Р11"),
    (error) => {
      assert.ok(error instanceof BattleshipError && error instanceof Error);
      assert.deepEqual(
        [error.kind, error.violations[0].cells, error.arguments],
        ["off-board", ["Р11"], { cell: "Р11", last: "А10" }],
      );
      return true;
    },
  );
  assert.equal(START.check({ player: 2, cells: ["A1"] })[0].kind, "out-of-turn");
});

test("what cannot be read says where", () => {
  assert.throws(() => battleship.parseRules("mines: 3\nbord: 9x9"), {
    kind: "unknown",
    line: 2,
    key: "text.misspelt-key",
  });
  assert.throws(() => Game.start({ widht: 9 }), { kind: "unknown", message: /did you mean "width"/ });
  assert.throws(() => START.place(1, null), { kind: "malformed" });
  assert.throws(() => battleship.makePuzzle(SMALL, { grade: "nice" }), { kind: "unknown" });
  assert.throws(() => battleship.randomFleet({ width: 3, height: 3 }), { kind: "no-fleet-fits" });
});

test("an argument of the wrong type is JavaScript's own error", () => {
  assert.throws(() => START.fire("1", "A1"), TypeError);
  assert.throws(() => Game.load(undefined), TypeError);
  assert.throws(() => battleship.randomFleet("classic", { seed: 0.5 }), RangeError);
});

test("an object that holds itself is refused", () => {
  const rules = {};
  rules.ships = [rules, rules, rules];
  assert.throws(() => Game.start(rules), BattleshipError);
});

test("a placement screen has what it needs", () => {
  const partial = battleship.parseFleet(SMALL, "A1-B1");
  assert.deepEqual(battleship.piecesLeft(SMALL, partial), {
    ships: [{ name: "1-decker", size: 1, count: 1 }],
    mines: 0,
  });
  assert.deepEqual(
    battleship
      .positions(SMALL, partial, "1-decker")
      .flatMap((ship) => ship.cells)
      .sort(),
    ["A3", "B3", "C3", "D1", "D2", "D3"],
  );
  assert.deepEqual(battleship.checkFleet(SMALL, battleship.completeFleet(SMALL, partial)), []);
  assert.deepEqual(battleship.parseFleet(SMALL, "Ｘ Ｘ 0 0\n0 0 0 0\n0 0 0 X").ships, FLEET.ships);
});

test("the count of an empty board is the published one", () => {
  assert.equal(battleship.countLayouts(Game.start().viewFor(1)), 1855545978831780n);
});

test("the odds are exact where the layouts can be counted", () => {
  const { exact, chances } = battleship.odds(START.fire(1, "D3").viewFor(1));
  const decks = chances.flat().reduce((sum, chance) => sum + chance);
  assert.deepEqual([exact, chances[2][3], chances[1][2], decks.toFixed(6)], [true, 1, 0, "3.000000"]);
});

test("a puzzle's steps find the decks of its solution", () => {
  const puzzle = battleship.makePuzzle("classic", { seed: 7 });
  const given = Object.keys(puzzle.givens).filter((cell) => puzzle.givens[cell] !== "water");
  const found = new Set([...given, ...battleship.explainPuzzle(puzzle).flatMap((step) => step.decks)]);
  assert.deepEqual(found, new Set(battleship.solvePuzzle(puzzle)[0].ships.flatMap((ship) => ship.cells)));
});

test("rules and views go to text and pictures", () => {
  assert.deepEqual(battleship.parseRules(battleship.formatRules(SMALL)), START.rules);
  assert.match(battleship.explainRules(SMALL)[0].message, /4×3/);
  assert.match(battleship.toSvg(START.spectatorView()), /^<svg.*a spectator/s);
});

test("a change spread over a game's rules counts, or is refused with its cure", () => {
  const { rules } = Game.start("classic");
  assert.throws(() => Game.start({ ...rules, mines: 3 }), { name: "BattleshipError", message: /change it in "sides"/ });

  const changed = Game.start({ ...rules, width: 12, sides: rules.sides.map((side) => ({ ...side, mines: 3 })) }).rules;
  assert.deepEqual([changed.width, changed.sides[1].mines, changed.version], [12, 3, 1]);
});

test("an action is a move, and its cells stay with its maker", () => {
  const rules = { ...SMALL, afterHit: "pass", added: [{ key: "move-ship", value: "instead, by 1" }] };
  const start = Game.start(rules).place(1, FLEET).place(2, FLEET);
  const moves = battleship.legalMoves(start.viewFor(1)).filter((move) => move.ability === "move-ship");
  const game = start.play(moves.find((move) => String(move.cells) === "D3,C3"));
  assert.deepEqual(game.viewFor(1).sides[0].fleetNow.ships[1].cells, ["C3"]);
  assert.deepEqual(game.viewFor(1).sides[0].secretMoves[0].cells, ["D3", "C3"]);
  assert.deepEqual(game.viewFor(2).history[0].move.cells, []);
});

test("a demanded move comes first, and lastShot passes over a dying shot", () => {
  const rules = battleship.parseRules("board: 4x3\nships: 2, sub 1\nmines: 1\ngive-deck: yes\ndying-shot: sub");
  const fleet = { ...FLEET, mines: ["A3"] };
  const start = Game.start(rules).place(1, fleet).place(2, fleet);
  assert.deepEqual([start.demand, start.fire(1, "A3").demand], [undefined, "give-deck"]);
  const sunk = start.fire(1, "D3");
  assert.deepEqual([sunk.lastShot.player, sunk.lastShot.notes, sunk.lastMove.move.player], [1, { "dying-shot": 1 }, 2]);
});

test("extras are offered while the budget lasts", () => {
  const rules = battleship.parseRules("board: 4x3\nships: 2 1\nabilities: bomb strike 3x3 x2\nshop: 5, bomb 3");
  const extras = battleship.extrasOffered(rules, FLEET);
  assert.deepEqual(extras, [{ name: "bomb" }]);
  assert.deepEqual(battleship.extrasOffered(rules, { ...FLEET, extras }), []);
  assert.equal(
    Game.start(rules)
      .place(1, { ...FLEET, extras })
      .viewFor(1).sides[0].abilitiesLeft[0].charges,
    1,
  );
});
