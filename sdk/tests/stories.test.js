// What either SDK must do with two players on one phone, told step by step.

import assert from "node:assert/strict";
import { eventually } from "../js/test/support.js";
import { ADMIN_TOKEN, exists, isSignedIn, playerElsewhere, servers, storedSignIns, testBoth } from "./stage.js";

/** @import { Phone } from "./phone.js" */

const [server] = servers;
const AGAINST_A_BOT = { game: "snapszer", bots: ["novice"], first_dealer: 0, watchable: true };
const DELETION = "DELETE /v1/players/me";

/** Waits until the tab shows that, and gives all that it shows. @param {Phone} phone @param {string} tab @param {(shown: any) => unknown} holds */
async function shows(phone, tab, holds) {
  await eventually(async () => holds(await phone.do(tab, "look")));
  return phone.do(tab, "look");
}

/** @param {Phone} phone @param {string} [url] */
async function annaIn(phone, url, tab = "a") {
  await phone.do(tab, "open", { url });
  return phone.do(tab, "signIn", "Anna");
}

testBoth(
  "a deletion that is being tried again ends with its sign-in, and spares the next player",
  async (phone, link) => {
    const [anna, bela] = [await annaIn(phone, link.url), await playerElsewhere("Béla")];
    link.fateOf = (route) => (route === DELETION ? "drop" : "pass");
    const deleting = phone.start("a", "deleteAccount");
    await eventually(() => link.requests.some(({ route }) => route === DELETION));
    await phone.do("a", "signInWith", bela.code);
    link.become("pass");
    assert.equal((await deleting).error, "unauthenticated");
    assert.deepEqual([(await phone.do("a", "getMe")).id, await exists(anna.id)], [bela.id, true]);
  },
);

testBoth("a deletion succeeds if only its answer was lost, and not if the sign-in had ended", async (phone, link) => {
  const anna = await annaIn(phone, link.url);
  await phone.do("a", "pause");
  await server.ask(ADMIN_TOKEN, `/admin/players/${anna.id}/sign-out`, {});
  assert.deepEqual([(await phone.start("a", "deleteAccount")).error, await exists(anna.id)], ["unauthenticated", true]);

  const bela = await phone.do("a", "signIn", "Béla");
  const fates = /** @type {const} */ (["lose the answer"]).values();
  link.fateOf = (route) => (route === DELETION && fates.next().value) || "pass";
  await phone.do("a", "deleteAccount");
  assert.deepEqual([(await phone.do("a", "look")).player, await exists(bela.id)], [null, false]);
});

testBoth("a tab never acts as someone whom it does not show", async (phone, link) => {
  for (const order of ["deleteAccount", "signOut", "getMe"]) {
    await annaIn(phone, link.url);
    await phone.do("b", "open", { url: link.url });
    await phone.do("b", "pause");
    await phone.do("a", "signOut");
    const bela = await phone.do("a", "signIn", "Béla");
    assert.equal((await phone.start("b", order)).error, order === "signOut" ? undefined : "unauthenticated");
    assert.deepEqual([(await phone.do("b", "look")).player, await phone.do("a", "getMe")], [bela, bela]);
    await phone.do("a", "signOut");
  }
});

testBoth("each server has its own sign-in, which can follow it to a new address", async (phone, first, second) => {
  const anna = await annaIn(phone, first.url);
  assert.deepEqual([await phone.do("b", "open", { url: second.url }), second.requests], [null, []]);
  const bela = await phone.do("b", "signIn", "Béla");
  assert.deepEqual([await phone.do("a", "open", { url: first.url }), await phone.do("b", "getMe")], [anna, bela]);
  await phone.do("a", "open", { url: server.url, serverName: first.url });
  assert.deepEqual(await phone.do("a", "getMe"), anna);
});

testBoth("what format 3 stored is kept, even if another server opens it first", async (phone, own, other) => {
  const { id, token, credentials } = await playerElsewhere("Anna");
  const game = await server.ask(token, "/games", { ...AGAINST_A_BOT, first_dealer: 1 });
  const unsent = { key: "unsent", player: id, game: game.id, version: game.version, move: game.legal_moves[0] };
  await phone.do("", "store", { talon: JSON.stringify(credentials), "talon.moves": JSON.stringify([unsent]) });
  await phone.do("b", "open", { url: other.url });
  await shows(phone, "b", ({ player }) => !player);
  assert.equal(await phone.do("b", "open", { url: other.url }), null);
  assert.equal((await phone.do("a", "open", { url: own.url })).id, id);
  await shows(phone, "a", ({ games }) => games[0]?.version > game.version);
  await eventually(async () => Object.keys(await phone.do("", "store")).every((key) => key.startsWith("talon-at-")));
});

testBoth(
  "signing out holds at once, with no network or while suspended, and the server is told later",
  async (phone, link) => {
    const anna = await annaIn(phone, link.url);
    await server.ask(ADMIN_TOKEN, `/admin/players/${anna.id}/suspend`, {});
    link.become("drop");
    await phone.do("a", "signOut");
    await phone.do("", "killAfter");
    const token = storedSignIns(phone).get(anna.id);
    assert.deepEqual([await phone.do("a", "open", { url: link.url }), await isSignedIn(token)], [null, true]);
    link.become("pass");
    assert.notEqual((await phone.do("a", "signIn", "Anna")).id, anna.id);
    await eventually(async () => !(await isSignedIn(token)));
  },
);

testBoth("an app that is killed while it signs out has the whole sign-in or none of it", async (phone, link) => {
  const outcomes = new Set();
  for (let writes = 0; writes < 4; writes++) {
    const anna = await annaIn(phone, link.url);
    await phone.do("a", "createGame", AGAINST_A_BOT);
    await shows(phone, "a", ({ games, status }) => games.length > 0 && status === "live");
    await phone.do("a", "pause");
    await phone.do("", "killAfter", writes);
    await phone.start("a", "signOut");
    await phone.do("", "killAfter");
    const player = await phone.do("a", "open", { url: link.url });
    outcomes.add(Boolean(player));
    if (player) assert.deepEqual(await phone.do("a", "getMe"), anna);
    else await eventually(async () => !JSON.stringify(await phone.do("", "store")).includes(anna.id));
  }
  assert.equal(outcomes.size, 2);
});

testBoth("tabs that only look on, or clear a sign-in away, never write the account", async (phone, link) => {
  const anna = await annaIn(phone, link.url);
  link.become("drop");
  await phone.do("a", "signOut");
  await phone.do("", "killAfter");
  link.become("pass");
  link.fateOf = (route) => (route === "DELETE /v1/tokens" ? "drop" : "pass");
  await annaIn(phone, link.url);
  const [token, since] = [storedSignIns(phone).get(anna.id), phone.told.length];
  await phone.do("b", "open", { url: link.url });
  await shows(phone, "b", ({ status }) => status === "live");
  link.become("pass");
  await eventually(async () => !JSON.stringify(await phone.do("", "store")).includes(token));
  await phone.do("b", "getMe");
  const accounts = phone.told.slice(since).filter(({ written }) => written?.includes("refresh_token"));
  assert.deepEqual([accounts, await isSignedIn(token)], [[], false]);
});

testBoth("tabs that sign up at once all get one player", async (phone, link) => {
  const tabs = ["a", "b", "c"];
  for (const tab of tabs) await phone.do(tab, "open", { url: link.url });
  const players = await Promise.all(tabs.map((tab) => phone.do(tab, "signIn", `Anna ${tab}`)));
  for (const tab of tabs) players.push(await phone.do(tab, "getMe"));
  assert.equal(new Set(players.map(({ id }) => id)).size, 1);
});

testBoth("signing in again as the same player ends the tokens that are replaced", async (phone, link) => {
  const anna = await playerElsewhere("Anna");
  await phone.do("a", "open", { url: link.url });
  await phone.do("a", "signInWith", anna.code);
  const first = storedSignIns(phone).get(anna.id);
  const { recovery_code } = await server.ask(anna.token, "/players/me/recovery-code", {});
  await phone.do("a", "signInWith", recovery_code);
  await eventually(async () => !(await isSignedIn(first)));
  const { id } = await phone.do("a", "createGame", AGAINST_A_BOT);
  await shows(phone, "a", ({ games }) => games[0]?.id === id);
  await phone.do("a", "signOut");
  await eventually(async () => !(await isSignedIn(storedSignIns(phone).get(anna.id))));
});

testBoth("a stored home that cannot be read, or whose cursor is refused, is dropped", async (phone, link) => {
  await annaIn(phone, link.url);
  const { id } = await phone.do("a", "createGame", AGAINST_A_BOT);
  const homeKey = async () => Object.keys(await phone.do("", "store")).find((key) => key.endsWith(".home"));
  for (const damaged of ["{", "7", '{"games":[]}', '{"cursor":"nonsense","games":[],"challenges":[]}']) {
    await eventually(homeKey);
    await phone.do("", "killAfter");
    await phone.do("", "store", { [String(await homeKey())]: damaged });
    await phone.do("a", "open", { url: link.url });
    await shows(phone, "a", ({ status, games }) => status === "live" && games[0]?.id === id);
  }
});

testBoth("signing out with no network removes what format 3 stored", async (phone, link) => {
  const { credentials } = await playerElsewhere("Anna");
  await phone.do("", "store", { talon: JSON.stringify(credentials) });
  link.become("drop");
  await phone.do("a", "open", { url: link.url });
  await phone.do("a", "signOut");
  assert.equal(await phone.do("b", "open", { url: server.url }), null);
  link.become("pass");
  await eventually(async () => !(await isSignedIn(credentials.refresh_token)));
});

testBoth("the rules are in the language of whoever is signed in", async (phone, link) => {
  const anna = await playerElsewhere("Anna");
  await server.ask(anna.token, "/players/me", { language: "hu" }, "PATCH");
  await phone.do("a", "open", { url: link.url });
  await phone.do("a", "signInWith", anna.code);
  const hungarian = await fetch(`${server.url}/v1/rules`, { headers: { "Accept-Language": "hu" } });
  assert.deepEqual(await phone.do("a", "getRules"), await hungarian.json());
  await phone.do("a", "signOut");
  assert.deepEqual(await phone.do("a", "getRules"), await server.ask("", "/rules"));
});

testBoth("a closed app opens with its last known games, and is then told what it has missed", async (phone, link) => {
  const [anna, bela] = [await playerElsewhere("Anna"), await playerElsewhere("Béla")];
  const { id, invite_code } = await server.ask(anna.token, "/games", { game: "snapszer" });
  await server.ask(bela.token, "/games/join", { invite_code });
  link.fateOf = (route) => (route.startsWith("GET") ? "drop" : "pass");
  await phone.do("a", "open", { url: link.url });
  await phone.do("a", "signInWith", anna.code);
  assert.equal((await phone.do("a", "look")).status, "loading");
  link.become("pass");
  const known = await shows(phone, "a", ({ status }) => status === "live");
  await phone.do("", "killAfter");

  await server.ask(bela.token, `/games/${id}/resign`, {});
  await server.ask(bela.token, `/players/me/friends/${anna.id}`, {}, "PUT");
  await server.ask(anna.token, "/players/me", { name: "Panni" }, "PATCH");
  link.become("drop");
  await phone.do("b", "open", { url: link.url });
  assert.deepEqual([await phone.do("b", "look"), known.games[0].id], [{ ...known, status: "stored" }, id]);
  link.become("pass");
  await shows(phone, "b", ({ player, status, games }) => player.name === "Panni" && status === "live" && !games.length);
  const [result, friend] = phone.toldIn("b", "update");
  assert.deepEqual([result.view.end_reason, result.view.winners, friend.status], ["resigned", [0], "asking"]);

  await server.ask(anna.token, "/players/me", { name: "Anikó" }, "PATCH");
  await shows(phone, "b", ({ player }) => player.name === "Anikó");
});

testBoth("whoever is walked out on is led to their new table", async (phone, link) => {
  const terms = { game: "snapszer", turn_seconds: 700 + (Number(new URL(link.url).port) % 50_000) };
  const [bela, cili] = [await playerElsewhere("Béla"), await playerElsewhere("Cili"), await annaIn(phone, link.url)];
  const first = await phone.do("a", "quickMatch", terms);
  const following = phone.start("a", "follow", first.id);
  const reaches = (/** @type {string} */ id, /** @type {string} */ status) =>
    eventually(() => phone.toldIn("a", "step").some(({ view }) => view.id === id && view.status === status));
  await server.ask(bela.token, "/games/quick-match", terms);
  await server.ask(bela.token, `/games/${first.id}/resign`, {});
  await reaches(first.id, "aborted");
  await eventually(() => phone.toldIn("a", "step").at(-1).view.id !== first.id);
  const second = await server.ask(cili.token, "/games/quick-match", terms);
  await reaches(second.id, "active");
  await phone.do("a", "resign", second.id);
  assert.equal((await following).error, undefined);
});

testBoth("where streams hang, polls bring each event once, to a player and to a watcher", async (phone, link) => {
  link.become("hold until whole");
  await annaIn(phone, link.url);
  await phone.do("b", "open", { url: link.url });
  const { id } = await phone.do("a", "createGame", { ...AGAINST_A_BOT, options: { match_points: 2 } });
  await Promise.all([phone.do("a", "play", id), phone.do("b", "watch", id)]);
  const places = (/** @type {any[]} */ events) => events.map(({ version, index }) => [version, index]);
  const all = places(await server.events(link.requests.at(-1)?.token ?? "", id));
  for (const tab of ["a", "b"])
    assert.deepEqual(places(phone.toldIn(tab, "step").flatMap(({ events }) => events)), all);
  assert.equal(phone.toldIn("a", "update").filter(({ type }) => type === "ready").length, 1);
});

testBoth("offline, each player has their own matches, list and results, and the server's rules", async (phone) => {
  await phone.do("a", "open", {});
  assert.deepEqual(await phone.do("a", "getRules"), await server.ask("", "/rules"));
  await phone.do("a", "signIn", "Anna");
  const ids = [];
  while (ids.length < 24) ids.push((await phone.do("a", "createGame", { ...AGAINST_A_BOT, first_dealer: 1 })).id);
  for (const id of ids.slice(1)) await phone.do("a", "resign", id);
  const first = await phone.do("a", "listGameLines", { status: "finished" });
  const rest = await phone.do("a", "listGameLines", { status: "finished", cursor: first.next_cursor });
  assert.deepEqual(
    [[...first.games, ...rest.games].map(({ id }) => id).sort(), rest.next_cursor],
    [ids.slice(1).sort(), null],
  );

  await phone.do("a", "signOut");
  await phone.do("a", "signIn", "Béla");
  const { token } = await playerElsewhere("Béla");
  assert.deepEqual((await shows(phone, "a", ({ status }) => status === "live")).games, []);
  assert.deepEqual(await phone.do("a", "getStats"), await server.ask(token, "/players/me/stats"));
  assert.deepEqual(await phone.do("a", "listGameLines", {}), await server.ask(token, "/players/me/games"));
  assert.equal((await phone.start("a", "resign", ids[0])).error, "not_found");

  await phone.do("a", "signOut");
  await phone.do("a", "signIn", "ánna ");
  assert.equal((await shows(phone, "a", ({ status }) => status === "live")).games[0].id, ids[0]);
  assert.equal((await phone.do("a", "listGameLines", { limit: 100 })).games.length, 21);
  assert.deepEqual((await phone.do("a", "getStats")).standings[0].against_bots, { wins: 0, losses: 23 });
});
