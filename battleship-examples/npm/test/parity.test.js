/** The package gives what the JVM gave. TeaVM can go wrong without a word, and only a comparison shows it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as battleship from "../target/package/index.js";

const jvm = JSON.parse(readFileSync("target/jvm.json", "utf8"));

for (const expected of jvm.games) {
  test(expected.name, () => {
    const rules = battleship.parseRules(expected.rules);
    for (const [style, fleet] of Object.entries(expected.fleets)) {
      assert.deepEqual(battleship.randomFleet(rules, { style, seed: 2 }), fleet);
    }
    const first = battleship.randomFleet(rules, { seed: 1 });
    assert.equal(battleship.commit(rules, first, jvm.salt), expected.commitment);

    let game = battleship.Game.start(rules)
      .place(1, first)
      .place(2, battleship.randomFleet(rules, { player: 2, seed: -(2n ** 63n) }));
    while (!game.isOver && game.moveCount < expected.moves) {
      const bot = game.turn === 1 ? "admiral" : "level-5";
      game = game.play(battleship.botMove(game.viewFor(game.turn), { bot, seed: game.moveCount }));
    }
    assert.equal(game.save(), expected.saved);
    assert.deepEqual(battleship.Game.load(expected.saved).viewFor(1), expected.view);

    assert.equal(battleship.legalMoves(game.viewFor(game.turn)).length, expected.legal);
    if (typeof expected.odds === "string") {
      return assert.throws(() => battleship.odds(game.viewFor(1)), { key: expected.odds });
    }
    if (expected.odds.length > 0) {
      return assert.deepEqual(battleship.odds(game.viewFor(1)).chances.flat(), expected.odds);
    }
    assert.equal(
      battleship.countLayouts(battleship.Game.load(expected.count.saved).viewFor(1)),
      BigInt(expected.count.layouts),
    );
  });
}

test("puzzles", () => {
  const made = ["easy", "medium", "hard"].map((grade) => battleship.makePuzzle("classic", { grade, seed: 1 }));
  assert.deepEqual(made.map(battleship.formatPuzzle), jvm.puzzles);
  assert.deepEqual(jvm.puzzles.map(battleship.parsePuzzle), made);
});
