// Loads Colyseus through its own SDK. measure.cjs has the arguments.

import { Client } from "@colyseus/sdk";
import { measure, url } from "./measure.cjs";

/** @typedef {{ hand: number[], turn: number, at: number }} View `at` is when it came. */

/** Listens to a room, and gives a function that waits for its next view. @param {import("@colyseus/sdk").Room} room */
function viewsOf(room) {
  /** @type {(view: View) => void} */
  let take = () => {};
  room.onMessage("view", (view) => take({ ...view, at: performance.now() }));
  return () => new Promise((/** @type {typeof take} */ resolve) => (take = resolve));
}

measure(async (move) => {
  const client = new Client(url);
  const host = await client.create("higher");
  const nextOfHost = viewsOf(host);
  const dealt = nextOfHost();
  const guest = await client.joinById(host.roomId);
  const nextOfGuest = viewsOf(guest);
  let views = await Promise.all([dealt, nextOfGuest()]);
  for (;;) {
    const seat = views[0].turn;
    await move(async () => {
      [host, guest][seat].send("play", views[seat].hand[0]);
      views = await Promise.all([nextOfHost(), nextOfGuest()]);
      return [views[seat].at, views[1 - seat].at];
    });
  }
});
