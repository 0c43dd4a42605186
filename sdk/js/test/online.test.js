import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { memoryStore, NoAnswer, operatorApi, Refused, Talon } from "talon-sdk";
import { eventually, play } from "./support.js";

const { TALON_URL: url = "", TALON_ADMIN_TOKEN: adminToken = "" } = process.env;
const KEY = `talon-at-${new URL(url).host.replace(":", "_3A")}`;
/** @type {Talon[]} */
const clients = [];
afterEach(() => clients.splice(0).forEach((talon) => talon.close()));

async function guest(store = memoryStore(), language = "en") {
  const talon = new Talon(url, { store, language });
  clients.push(talon);
  return { talon, store, id: (await talon.signIn("Anna")).id };
}

async function refreshes() {
  const metrics = await (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${adminToken}` } })).text();
  return Number(/_count\{.*POST.*"\/v1\/tokens".*"200"\} (\d+)/.exec(metrics)?.[1] ?? 0);
}

test("many calls share one refresh, and a refresh that is refused signs the player out", async () => {
  const { talon, store, id } = await guest();
  const spoil = async (/** @type {object} */ tokens) =>
    store.setItem(KEY, JSON.stringify({ ...JSON.parse((await store.getItem(KEY)) ?? ""), ...tokens }));
  const before = await refreshes();
  await spoil({ access_token: "stale" });
  const players = await Promise.all(Array.from({ length: 20 }, () => talon.api.getMe()));
  assert(players.every((player) => player.id === id));
  assert.equal(await refreshes(), before + 1);
  await spoil({ access_token: "stale", refresh_token: "revoked" });
  await assert.rejects(talon.api.getMe(), { code: "unauthenticated" });
  assert.deepEqual([talon.player.value, await talon.restore()], [null, null]);
});

test("a sign-in is kept, recovered on another device, and ended", async () => {
  const { talon, store, id } = await guest();
  await talon.changeProfile({ name: "Béla" });
  assert.equal((await guest(store)).talon.player.value?.name, "Béla");
  const other = (await guest()).talon;
  assert.equal((await other.signInWith(await talon.api.createRecoveryCode())).id, id);
  await talon.signOut();
  assert.deepEqual([await talon.restore(), (await other.api.getMe()).id], [null, id]);
});

test("no network is not a refusal, and a refusal has its code, its values and its words", async () => {
  const nowhere = new Talon(`${url.replace("http", "https")}`, { store: memoryStore(), patience: 500 });
  await assert.rejects(nowhere.api.getRules(), NoAnswer);
  assert.equal(nowhere.isOnline.value, false);
  const { talon } = await guest(memoryStore(), "hu");
  const view = await talon.api.createGame({ game: "snapszer", bots: ["novice"], first_dealer: 0 });
  await assert.rejects(talon.api.getRecord(view.id), { code: "game_not_over", message: "Várd meg a játék végét." });
  await assert.rejects(talon.move({ ...view, version: 9 }, { type: "pass" }), {
    code: "version_mismatch",
    params: { version: 1 },
  });
});

test("the picture has games, challenges and presence, and catches up after a pause", async () => {
  const [anna, bela] = [await guest(), await guest()];
  const challenge = () => anna.talon.api.createChallenge({ game: "snapszer", to: [bela.id] });
  const withdrawn = await challenge();
  await eventually(() => bela.talon.challenges.value.has(withdrawn.id));
  bela.talon.pause();
  await anna.talon.api.withdrawChallenge(withdrawn.id);
  const { id } = await challenge();
  await eventually(() => anna.talon.challenges.value.has(id));
  assert.deepEqual([...bela.talon.challenges.value.keys()], [withdrawn.id]);
  bela.talon.resume();
  await eventually(() => [...bela.talon.challenges.value.keys()].join() === id);
  await bela.talon.api.acceptChallenge(id, {});
  await eventually(
    () => anna.talon.connected.value.has(bela.id) && anna.talon.games.value.get(id)?.status === "active",
  );
  await bela.talon.api.resign(id);
  await eventually(() => anna.talon.games.value.size + anna.talon.challenges.value.size === 0);
});

test("a player who is moved to another table is followed there, and one who leaves no further", async () => {
  const [anna, bela] = [await guest(), await guest()];
  await anna.talon.api.blockPlayer(bela.id);
  const ask = (/** @type {Talon} */ talon) => talon.api.quickMatch({ game: "snapszer", turn_seconds: 701 });
  const [first, second] = [await ask(anna.talon), await ask(bela.talon)];
  const events = [];
  for await (const step of bela.talon.follow(second.id)) {
    if (step.view.id === second.id) await anna.talon.api.unblockPlayer(bela.id);
    else events.push(...step.events);
    if (step.view.status === "active") break;
  }
  assert.deepEqual(events, (await bela.talon.api.listEvents(first.id)).events);

  const { id, invite_code } = await anna.talon.api.createGame({ game: "chinchon", seats: 3 });
  await bela.talon.api.joinGame({ invite_code: invite_code ?? "" });
  for await (const { view } of bela.talon.follow(id)) await bela.talon.api.leave(view.id);
});

test("more than a page of missed events comes in order, to a player and to a watcher", async () => {
  const [{ talon }, fan] = [await guest(), await guest()];
  const table = await talon.api.createGame({ game: "snapszer-3", options: { match_points: 1 }, watchable: true });
  const { id } = table;
  for (let visit = 0; visit < 260; visit++) {
    await fan.talon.api.joinGame({ invite_code: table.invite_code ?? "" });
    await fan.talon.api.leave(id);
  }
  await talon.api.fillWithBots(id, { level: "novice" });
  const steps = await play(talon, id);
  assert(steps[0].view.version > 500);
  const places = steps.flatMap(({ events }) => events).map(({ version, index }) => [version, index]);
  assert.equal(places.filter(([, index]) => index === 0).length, steps.at(-1)?.view.version);
  const watched = [];
  for await (const { events } of fan.talon.watch(id))
    watched.push(...events.map(({ version, index }) => [version, index]));
  assert.deepEqual(watched, places);
});

test("a new name reaches whoever follows a game, in the same version", async () => {
  const { talon } = await guest();
  const steps = talon.follow((await talon.api.createGame({ game: "snapszer" })).id);
  await steps.next();
  await eventually(() => talon.games.value.size === 1);
  await talon.changeProfile({ name: "Panni" });
  const step = (await steps.next()).value;
  assert.deepEqual([step?.events, step?.view.version, step?.view.seats[0].name], [[], 1, "Panni"]);
});

test("a suspension reaches whoever follows a game", async () => {
  const { talon, id } = await guest();
  const game = await talon.api.createGame({ game: "snapszer", bots: ["novice"], first_dealer: 0 });
  const steps = talon.follow(game.id);
  await steps.next();
  await operatorApi(url, adminToken).suspendPlayer(id, {});
  await assert.rejects(steps.next(), (error) => error instanceof Refused && error.code === "suspended");
});

test("an open app is told of the switches, and an old one is refused", async (context) => {
  const [talon, operator] = [new Talon(url, { store: memoryStore(), appVersion: "1.3" }), operatorApi(url, adminToken)];
  clients.push(talon);
  context.after(() => operator.setStatus({ announcement: {}, oldest_app_version: "" }));
  assert(Array.isArray((await talon.api.listPools()).pools), "a route whose token is optional needs no sign-in");
  await talon.signIn("Anna");
  assert.deepEqual((await talon.api.putData("settings", { value: { sound: null } })).value, { sound: null });
  await eventually(() => talon.homeStatus.value === "live");
  await operator.setStatus({ announcement: { en: "Please update." }, oldest_app_version: "1.4" });
  await eventually(() => talon.serverStatus.value.announcement.en === "Please update.");
  await assert.rejects(talon.api.getMe(), { code: "update_required" });
});

test("a tournament tells its entrants where to sit, and a series leads to its next match", async () => {
  // Béla comes last, so that his stream cannot be ready before it is listened to.
  const [anna, cili, bela] = [await guest(), await guest(), await guest()];
  /** @type {import("talon-sdk").Update[]} */
  const told = [];
  bela.talon.updates.subscribe((update) => told.push(update));
  await eventually(() => told.some(({ type }) => type === "ready"));
  await anna.talon.api.addFriend(bela.id);
  const cup = await anna.talon.api.createTournament({ name: "Cup", game: "snapszer", format: "knockout", best_of: 3 });
  for (const { talon } of [anna, bela, cili]) await talon.api.joinTournament({ invite_code: cup.invite_code ?? "" });
  const [first] = (await anna.talon.api.startTournament(cup.id)).rounds[0].pairings[1].game_ids;
  await eventually(() => told.some((update) => update.type === "tournament" && update.game_id === first));
  assert(told.some((update) => update.type === "friend" && update.status === "asking"));
  await cili.talon.api.resign(first);
  const second = (await bela.talon.nextMatch(first)) ?? "";
  assert.deepEqual((await cili.talon.api.resignSeries(second)).series?.wins, [2, 0]);
  assert.equal(await bela.talon.nextMatch(second), null);
});

test("as in React Native, with no `crypto` and a `fetch` that does not stream, a match is played by polling", async (context) => {
  context.mock.getter(globalThis, "crypto", () => undefined);
  /** @type {{ path: string, key?: string }[]} */
  const sent = [];
  /** @param {string} address @param {any} request */
  async function wholeBodies(address, request) {
    sent.push({ path: new URL(address).pathname, key: request.headers["Idempotency-Key"] });
    const response = await fetch(address, request);
    const [{ ok, status, headers }, text] = [response, await response.text()];
    return { ok, status, headers, json: async () => JSON.parse(text) };
  }
  const talon = new Talon(url, { store: memoryStore(), fetch: wholeBodies });
  clients.push(talon);
  await talon.signIn("Anna");
  const { id } = await talon.api.createGame({ game: "snapszer", bots: ["novice"], options: { match_points: 2 } });
  assert.deepEqual(
    (await play(talon, id)).flatMap(({ events }) => events),
    (await talon.api.listEvents(id)).events,
  );
  // A key that could be guessed would give the new player's tokens away.
  assert.deepEqual(
    [sent[0], sent.some(({ path }) => path.endsWith("/stream"))],
    [{ path: "/v1/players", key: undefined }, false],
  );
});

test("a stream whose message is garbled is opened again", async () => {
  let streams = 0;
  /** @param {string} address @param {any} request */
  async function garblingTheFirstStream(address, request) {
    const response = await fetch(address, request);
    if (!new URL(address).pathname.endsWith("/me/stream") || ++streams > 1) return response;
    await response.body?.cancel();
    return new Response('data: {"type":\n\n', response);
  }
  const talon = new Talon(url, { store: memoryStore(), fetch: garblingTheFirstStream });
  clients.push(talon);
  await talon.signIn("Anna");
  talon.games.subscribe(() => {});
  await eventually(() => streams > 1);
});
