// The JavaScript side of sdk/tests/phone.js, which says what its lines mean.

import { createInterface } from "node:readline";
import { NoAnswer, Refused, Talon } from "talon-sdk";
import { offline } from "talon-sdk/offline";

const tell = (/** @type {object} */ line) => console.log(JSON.stringify(line));
/** @type {Map<string, Talon>} */
const tabs = new Map();
let writesToLive = Infinity;

/** @param {Record<string, string>} items */
function storeOf(items) {
  /** @param {string} key @param {string} [value] */
  function write(key, value) {
    if (self === store && writesToLive-- === 0) kill();
    if (self === store) tell({ written: value });
    if (value) items[key] = value;
    else delete items[key];
  }
  const self = {
    items,
    getItem: async (/** @type {string} */ key) => items[key] ?? null,
    setItem: write,
    removeItem: write,
  };
  return self;
}
let store = storeOf({});

function kill() {
  [store, writesToLive] = [storeOf({ ...store.items }), Infinity];
  for (const talon of tabs.values()) talon.close();
  tabs.clear();
  tell({ killed: true });
}

/** @param {string} tab @param {{ url?: string, serverName?: string }} where */
function open(tab, { url, serverName }) {
  const talon = url ? new Talon(url, { store, serverName, timeout: 2000, patience: 60_000 }) : offline({ store });
  tabs.get(tab)?.close();
  tabs.set(tab, talon);
  talon.updates.subscribe((update) => tabs.get(tab) === talon && tell({ tab, update }));
  return talon.restore();
}

/** @type {Record<string, (talon: Talon, value: any, tab: string) => unknown>} */
const ORDERS = {
  open: (_, where, tab) => open(tab, where),
  close: (talon, _, tab) => (tabs.delete(tab), talon.close()),
  killAfter: (_, writes) => (writes === null ? kill() : void (writesToLive = writes)),
  store: (_, items) => Object.assign(store.items, items),
  look: ({ player, homeStatus, games }) => ({
    player: player.value,
    status: homeStatus.value,
    games: [...games.value.values()],
  }),
  signIn: (talon, name) => talon.signIn(name),
  signInWith: (talon, recovery_code) => talon.signInWith({ recovery_code }),
  signOut: (talon) => talon.signOut(),
  deleteAccount: (talon) => talon.deleteAccount(),
  rename: (talon, name) => talon.changeProfile({ name }),
  pause: (talon) => talon.pause(),
  resume: (talon) => talon.resume(),
  getMe: (talon) => talon.api.getMe(),
  createGame: (talon, terms) => talon.api.createGame(terms),
  quickMatch: (talon, terms) => talon.api.quickMatch(terms),
  resign: (talon, id) => talon.api.resign(id),
  getRules: (talon) => talon.api.getRules(),
  getStats: (talon) => talon.api.getStats(),
  listGameLines: (talon, query) => talon.api.listGameLines(query),
  async play(talon, id, tab) {
    for await (const step of talon.follow(id)) {
      tell({ tab, step });
      if (step.view.legal_moves.length > 0) await talon.move(step.view, step.view.legal_moves[0]);
    }
  },
  async follow(talon, id, tab) {
    for await (const step of talon.follow(id)) tell({ tab, step });
  },
  async watch(talon, id, tab) {
    for await (const step of talon.watch(id)) tell({ tab, step });
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, tab, order, value } = JSON.parse(line);
  const [talon, life] = [/** @type {Talon} */ (tabs.get(tab)), store];
  tell({ id, shown: talon?.player.value?.id ?? null });
  const isClosed = !talon && !["open", "killAfter", "store"].includes(order);
  (async () => (isClosed ? Promise.reject(new NoAnswer("closed")) : ORDERS[order](talon, value, tab)))().then(
    (result = null) => tell(life === store || order === "killAfter" ? { id, result } : { id, error: "killed" }),
    (error) =>
      tell({ id, error: error instanceof Refused ? error.code : error instanceof NoAnswer ? "no_answer" : `${error}` }),
  );
}
kill();
