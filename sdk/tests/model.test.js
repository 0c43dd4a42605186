// Each SDK against a model of what it promises, while sign-ins, sign-outs, tabs, kills and a bad network mix at random.
//
// A seed fixes the orders, though not their timing. TALON_SEEDS=50 runs more than the usual few.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../js/test/support.js";
import { exists, isSignedIn, playerElsewhere, servers, storedSignIns, testBoth } from "./stage.js";

/** @import { Link } from "./link.js" */
/** @import { Call, Phone } from "./phone.js" */

const STEPS = 250;
/** The server that each tab talks to. */
const TABS = { a: 0, b: 0, c: 0, d: 1 };
const EXPECTED_ERRORS = [undefined, "killed", "no_answer", "unauthenticated"];

/** @param {string} seed @returns {(bound: number) => number} */
function dice(seed) {
  let throws = 0;
  return (bound) => createHash("sha256").update(`${seed} ${throws++}`).digest().readUInt32BE() % bound;
}

/** @param {Call} call */
const serverOf = ({ tab }) => TABS[/** @type {keyof TABS} */ (tab)];

/** @param {string} token */
const ownerOf = (token) => JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString()).sub;

/**
 * @param {Phone} phone @param {Link[]} links @param {number} seed
 * @returns {Promise<Promise<Call>[]>} Each order that it gave.
 */
async function actAtRandom(phone, links, seed) {
  const [roll, weather] = [dice(`orders ${seed}`), dice(`network ${seed}`)];
  /** @type {Promise<Call>[]} */
  const orders = [];
  for (let step = 0; step < STEPS; step++, await sleep(roll(4) ** 3)) {
    const [tab, place] = Object.entries(TABS)[roll(4)];
    const [link, server, name] = [links[place], servers[place], `Name ${step}`];
    const order = (/** @type {string} */ what, /** @type {unknown} */ value = null) =>
      orders.push(phone.start(tab, what, value));
    const elsewhere = link.requests.findLast(({ token }) => token)?.token ?? "";
    /** @type {[number, () => unknown][]} */
    const actions = [
      [8, () => order("open", { url: link.url })],
      [8, () => order("signIn", name)],
      [2, async () => order("signInWith", (await playerElsewhere(name, server)).code)],
      [2, () => order("signOut")],
      [2, () => order("deleteAccount")],
      [3, () => order("rename", name)],
      [4, () => order("getMe")],
      [5, () => order("createGame", { game: "snapszer", bots: ["novice"] })],
      [6, () => order("look")],
      [4, () => order(["pause", "resume", "resume", "close"][roll(4)])],
      [1, () => order("killAfter", roll(6))],
      [1, () => link.become("drop")],
      [2, () => (link.fateOf = () => /** @type {const} */ (["pass", "drop", "lose the answer"])[weather(3)])],
      [4, () => link.become("pass")],
      [1, () => server.ask(elsewhere, "/players/me", { name }, "PATCH")],
      [3, () => resignOne(place, elsewhere)],
    ];
    const all = actions.flatMap(([weight, action]) => Array(weight).fill(action));
    await all[roll(all.length)]();
  }
  return orders;
}

/** @param {number} place @param {string} token */
async function resignOne(place, token) {
  const [game] = (await servers[place].ask(token, "/games?status=active")).games ?? [];
  if (game) await servers[place].ask(token, `/games/${game.id}/resign`, {});
}

/** @param {Call[]} calls */
function eachCallIsOfThePlayerWhoWasShown(calls) {
  for (const { order, shown, result, error } of calls) {
    assert(EXPECTED_ERRORS.includes(error), `${order} failed with ${error}`);
    if (error) continue;
    if (order === "getMe" || order === "rename") assert.equal(result.id, shown);
    for (const view of { createGame: [result], look: result?.games }[order] ?? [])
      assert.equal(view.seats[view.seat].player_id, shown);
  }
}

/** @param {Link[]} links @param {Map<string, number>} homes */
function noTokenGoesToAnotherServer(links, homes) {
  for (const [place, { requests }] of links.entries())
    for (const { token } of requests) if (token) assert.equal(homes.get(ownerOf(token)) ?? place, place);
}

/**
 * A player is lost only by their own wish or to a later `signInWith`, and once they have gone, the server knows.
 * @param {Call[]} calls @param {string} id @param {string} refreshToken @param {number} place @param {boolean} isCurrent
 */
async function aSignInEndsAsAsked(calls, id, refreshToken, place, isCurrent) {
  const own = (/** @type {string} */ order) => calls.filter((call) => call.order === order && call.shown === id);
  const [isThere, server] = [await exists(id, servers[place]), servers[place]];
  assert(isThere || own("deleteAccount").length > 0, `${id} is deleted unasked`);
  assert(!isThere || own("deleteAccount").every(({ error }) => error), `${id} is said to be deleted`);
  if (isCurrent) return assert(own("signOut").every(({ error }) => error) && (await isSignedIn(refreshToken, server)));
  const since = calls.findIndex((call) => call.shown === id);
  const replaces = (/** @type {Call} */ call) =>
    call.order === "signInWith" && serverOf(call) === place && call.result?.id !== id;
  const mayBeReplaced = calls.some((call) => replaces(call) && (call.endedAt ?? 0) > since);
  assert(!isThere || own("signOut").length > 0 || mayBeReplaced, `${id} is lost`);
  await eventually(async () => !(await isSignedIn(refreshToken, server)));
}

/**
 * Every tab comes to show what the server has, and each game that the phone knew of has had its end told.
 * @param {Phone} phone @param {string} tab @param {number} place
 * @returns {Promise<string>} Who is signed in there.
 */
async function aTabCatchesUp(phone, tab, place) {
  const [{ id }, server] = [await phone.do(tab, "getMe"), servers[place]];
  const { access_token: token } = await server.ask("", "/tokens", { refresh_token: storedSignIns(phone).get(id) });
  const gist = (/** @type {any} */ player, /** @type {any[]} */ games) =>
    `${player.name} ${games.map(({ id, version }) => id + version).sort()}`;
  await eventually(async () => {
    const [{ player, games, status }, open] = [
      await phone.do(tab, "look"),
      await server.ask(token, "/games?status=active&limit=100"),
    ];
    return status === "live" && gist(player, games) === gist(await server.ask(token, "/players/me"), open.games);
  });
  for (const game of (await server.ask(token, "/games?status=finished&limit=100")).games) {
    const news = () => phone.told.filter(({ update }) => update?.game_id === game.id);
    const wasStored = phone.told.some(({ written }) => written?.includes('"cursor"') && written.includes(game.id));
    if (wasStored) await eventually(() => news().some(({ update }) => !update.open));
  }
  return id;
}

for (let seed = 1; seed <= Number(process.env.TALON_SEEDS ?? 3); seed++)
  testBoth(`the model holds with seed ${seed}`, async (phone, ...links) => {
    const orders = await actAtRandom(phone, links, seed);
    await phone.do("", "killAfter", 1e9);
    for (const link of links) link.become("pass");
    await Promise.all([...Object.keys(TABS).map((tab) => phone.start(tab, "resume")), ...orders]);
    for (const [tab, place] of Object.entries(TABS)) {
      if ((await phone.start(tab, "look")).error) await phone.do(tab, "open", { url: links[place].url });
      // It finds out here if its account has been deleted.
      await phone.start(tab, "getMe");
      await phone.do(tab, "signIn", "Last");
    }
    const current = new Set();
    for (const [tab, place] of Object.entries(TABS)) current.add(await aTabCatchesUp(phone, tab, place));
    assert.equal(current.size, links.length);

    const homes = new Map(phone.calls.flatMap((call) => (call.shown ? [[call.shown, serverOf(call)]] : [])));
    eachCallIsOfThePlayerWhoWasShown(phone.calls);
    noTokenGoesToAnotherServer(links, homes);
    const signIns = storedSignIns(phone);
    for (const [id, place] of homes) await aSignInEndsAsAsked(phone.calls, id, signIns.get(id), place, current.has(id));
    const gone = [...signIns].filter(([id]) => !current.has(id)).flat();
    assert(gone.length > 0);
    await eventually(async () => {
      const store = JSON.stringify(await phone.do("", "store"));
      return gone.every((trace) => !store.includes(trace));
    });
  });
