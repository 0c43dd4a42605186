import { setTimeout as sleep } from "node:timers/promises";

/** @import { GameView, Step, Talon } from "talon-sdk" */

/** The limit only keeps a failure from hanging. @param {() => unknown} holds */
export async function eventually(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    if (tries === 3000) throw new Error(`gave up waiting until ${holds}`);
    await sleep(20);
  }
}

/**
 * Makes the first legal move at each turn, for that many turns or to the end.
 * @param {Talon} talon @param {string} id
 */
export async function play(talon, id, turns = Infinity) {
  /** @type {Step<GameView>[]} */
  const steps = [];
  for await (const step of talon.follow(id)) {
    steps.push(step);
    if (step.view.legal_moves.length === 0) continue;
    if (turns-- === 0) break;
    await talon.move(step.view, step.view.legal_moves[0]);
  }
  return steps;
}
