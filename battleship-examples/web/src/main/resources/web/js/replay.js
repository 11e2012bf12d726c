/** @import {Seat} from "./api.js" */
/** @import {State} from "./types.js" */
import { latestOnly } from "./api.js";
import { button, find, part } from "./dom.js";
import { say } from "./language.js";
import { report } from "./messages.js";

const STEP_MILLISECONDS = 600;

/**
 * Makes the replay bar work. The server builds each position, since the marks follow from the rules.
 * @param {HTMLElement} bar
 * @param {Seat} seat
 * @param {number} moves in the whole game
 * @param {(frame: State, isNextMove: boolean) => void} showFrame
 * @returns what goes to the position after a move
 */
export function attachReplay(bar, seat, moves, showFrame) {
  const slider = find(bar, "input", HTMLInputElement);
  const play = button(bar, ".play");
  let shown = moves;
  let playing = false;
  let timer = 0;

  /** @param {boolean} on */
  const setPlaying = (on) => {
    playing = on;
    clearTimeout(timer);
    play.textContent = say(on ? "replay.pause" : "replay.play");
  };
  const showPosition = () => {
    part(bar, ".position").textContent = `${shown} / ${moves}`;
  };
  const load = latestOnly(
    () => seat.replay(slider.valueAsNumber),
    (frame) => {
      // A frame may lack its last move: an automatic one's cause, or the unseen first of a round.
      showFrame(frame, slider.valueAsNumber === shown + 1 && frame.moveCount === shown + 1);
      shown = slider.valueAsNumber;
      showPosition();
      setPlaying(playing && shown < moves);
      timer = playing ? setTimeout(() => goTo(shown + 1), STEP_MILLISECONDS) : 0;
    },
    (problem) => {
      setPlaying(false);
      report(problem);
    },
  );
  /** @param {number} move */
  const goTo = (move) => {
    slider.valueAsNumber = move;
    load();
  };
  /** @param {number} by */
  const step = (by) => {
    setPlaying(false);
    goTo(slider.valueAsNumber + by);
  };

  play.addEventListener("click", () => {
    setPlaying(!playing);
    if (playing) {
      goTo(shown === moves ? 0 : shown + 1);
    }
  });
  slider.addEventListener("input", () => step(0));
  button(bar, ".back").addEventListener("click", () => step(-1));
  button(bar, ".forward").addEventListener("click", () => step(1));
  slider.max = String(moves);
  slider.valueAsNumber = moves;
  showPosition();
  bar.hidden = false;
  return (/** @type {number} */ move) => step(move - slider.valueAsNumber);
}
