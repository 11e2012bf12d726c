/** A shot beside one of battleships-engine, in one run. `node npm/benchmark.js`, after `mvn -Pjs -DskipTests package`. */
import { GameBoard } from "battleships-engine";
import { Game, randomFleet } from "./target/package/index.js";

const GAMES = 200;
const ROUNDS = 9;
const CELLS = Array.from({ length: 100 }, (_, index) => {
  const at = (index * 37) % 100;
  return { x: (at % 10) + 1, y: Math.floor(at / 10) + 1, name: `${"ABCDEFGHIJ"[at % 10]}${Math.floor(at / 10) + 1}` };
});
const SHOTS = 60;

/** Each returns the shots of one game, with the placing done beforehand. */
const engines = {
  battleship4j(seed) {
    const rules = "milton-bradley";
    const start = Game.start(rules)
      .place(1, randomFleet(rules, { seed }))
      .place(2, randomFleet(rules, { seed: -seed }));
    return () => CELLS.slice(0, SHOTS).reduce((game, { name }) => game.fire(1, name).fire(2, name), start);
  },
  "battleships-engine"() {
    const boards = [new GameBoard(), new GameBoard()];
    for (const board of boards) board.randomlyPlaceShips();
    return () => {
      for (const cell of CELLS.slice(0, SHOTS)) {
        for (const board of boards) {
          board.receiveAttack(cell);
          board.hasLost();
        }
      }
    };
  },
};

const times = new Map(Object.keys(engines).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, prepare] of Object.entries(engines)) {
    const games = Array.from({ length: GAMES }, (_, number) => prepare(number + 1));
    const start = performance.now();
    for (const shoot of games) shoot();
    times.get(name).push(((performance.now() - start) * 1000) / (GAMES * 2 * SHOTS));
  }
}
for (const [name, micros] of times) {
  console.log(
    `${name}: ${micros.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2)} µs a shot, the median of ${ROUNDS} rounds`,
  );
}
