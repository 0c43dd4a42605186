// The one place that knows what waits for the player: offers, games that have started, and turns. It tells of them on
// every screen, in the tab's title, and by a sound while the tab is hidden.

import { countdown } from "../drawing/clock.js";
import { actionButton, el, settling } from "../drawing/dom.js";
import { lastResultRead } from "../table/seen.js";
import { currentPlace, entropy, talon } from "../talon.js";
import { describeClock, headline } from "../terms/rules.js";
import { t } from "../words/language.js";
import { seatNames } from "../words/words.js";
import { chime } from "./chime.js";
import { markTurns } from "./header.js";

/** @import { Challenge } from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** Time to see how the game on screen has ended, before a tournament's next one takes its place. */
const LINGERING = 6000;

/** What has been announced, what the banners show, and what the player has put off. Each is a key of `whatWaits`. */
let announced = new Set();
let onShow = "";
const putOff = new Set();
/** @type {{ id: string, timer: ReturnType<typeof setTimeout> } | undefined} */
let leaving;
/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [banners, calls] = [part("banners"), part("calls")];

const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** @param {View} view */
const opponents = (view) => view.seats.filter(({ seat }) => seat !== view.seat);

/** A game against bots starts only when its player asks for it. @param {View} view */
const mayStartUnseen = (view) => view.quick_match || view.tournament_id || opponents(view).some(({ bot }) => !bot);

/** The most urgent first. */
function whatWaits() {
  const me = talon.player.value?.id;
  const games = /** @type {View[]} */ ([...talon.games.value.values()]).filter(({ status }) => status === "active");
  const deadline = (/** @type {View} */ view) => (view.deadline ? Date.parse(view.deadline) : Number.MAX_VALUE);
  const turns = games.filter(({ seat, turn }) => seat === turn).sort((a, b) => deadline(a) - deadline(b));
  const started = games.filter((view) => mayStartUnseen(view) && lastResultRead(view.id) === undefined);
  const offers = [...talon.challenges.value.values()].filter(({ seats }) => seats.every((it) => it.player_id !== me));
  return [
    ...turns.map((game) => ({ kind: "turn", key: `turn ${game.id} ${game.deadline}`, game, offer: undefined })),
    ...started.map((game) => ({ kind: "started", key: `started ${game.id}`, game, offer: undefined })),
    ...offers.map((offer) => ({ kind: "offer", key: `offer ${offer.id}`, game: undefined, offer })),
  ];
}

/** @param {(string | Element | false)[]} words @param {(Element | false)[]} buttons */
const banner = (words, buttons) =>
  el("div", { class: "call" }, settling([el("p", { class: "actions" }, el("span", {}, words), buttons)]));

/** @param {string[]} keys */
const laterButton = (...keys) =>
  actionButton(t("later"), async () => (keys.forEach((key) => putOff.add(key)), announceWhatWaits()), "", keys[0]);

/** It can be put off only at a table, where it is in the way. @param {Challenge} offer @param {string} key */
function offerBanner(offer, key) {
  const accept = async () =>
    (location.hash = `game=${(await talon.api.acceptChallenge(offer.id, { entropy: entropy() })).id}`);
  const game = `${headline(offer)} · ${describeClock(offer)}`;
  return banner(
    [t(offer.rematch_of ? "offer_rematch" : "offer_game", { name: offer.seats[0].name, game })],
    [
      actionButton(t("accept"), accept, "primary", `accept ${offer.id}`),
      actionButton(t("decline"), () => talon.api.declineChallenge(offer.id), "", `decline ${offer.id}`),
      currentPlace()[0] === "game" && laterButton(key),
    ],
  );
}

/** @param {View} game @param {string} kind @param {string} key */
function gameBanner(game, kind, key) {
  const clock = kind === "turn" && game.deadline ? countdown(game.deadline) : false;
  // It would be read out every second.
  if (clock) clock.ariaHidden = "true";

  return banner(
    [t(`call_${kind}`, { names: seatNames(opponents(game)) }), " ", clock],
    [
      el("a", { class: "button primary", href: `#game=${game.id}` }, t("go_to_table")),
      laterButton(key, `started ${game.id}`),
    ],
  );
}

/** One game and one offer at a time. A turn with no clock can wait. @param {ReturnType<typeof whatWaits>} elsewhere */
function drawBanners(elsewhere) {
  const isAtTable = currentPlace()[0] === "game";
  const isPutOff = (/** @type {string} */ kind, /** @type {string} */ key) =>
    putOff.has(key) && (kind !== "offer" || isAtTable);
  const due = elsewhere.filter(({ kind, key, game }) => !isPutOff(kind, key) && (kind !== "turn" || game?.deadline));
  const shown = [due.find(({ game }) => game), due.find(({ offer }) => offer)].flatMap((item) => item ?? []);
  const keys = [isAtTable, ...shown.map(({ key }) => key)].join();
  if (keys === onShow) return;
  onShow = keys;
  const draw = (/** @type {(typeof shown)[0]} */ it) =>
    it.game ? gameBanner(it.game, it.kind, it.key) : offerBanner(it.offer, it.key);
  calls.replaceChildren(...shown.map(draw));
}

/** Nobody is pulled out of a game that is still going on, or away from a dialog such as their recovery code.
 * @param {ReturnType<typeof whatWaits>} elsewhere @param {string | false} table */
function goToTournamentGame(elsewhere, table) {
  const isBusy = table ? talon.games.value.has(table) : topDialog();
  const id = isBusy
    ? undefined
    : elsewhere.find(({ kind, game }) => kind === "started" && game?.tournament_id)?.game?.id;
  if (id === leaving?.id) return;
  clearTimeout(leaving?.timer);
  leaving = id ? { id, timer: setTimeout(() => (location.hash = `game=${id}`), table ? LINGERING : 0) } : undefined;
}

export function announceWhatWaits() {
  const [screen, value] = currentPlace();
  const table = screen === "game" && value;
  const waiting = screen === "hall" ? [] : whatWaits();
  const elsewhere = waiting.filter(({ game }) => game?.id !== table);
  drawBanners(elsewhere);
  goToTournamentGame(elsewhere, table);
  markTurns(waiting.filter(({ kind }) => kind === "turn").length);
  const count = new Set(waiting.map(({ game, offer }) => game?.id ?? offer?.id)).size;
  document.title = count > 0 ? `(${count}) ${t(`title_${waiting[0].kind}`)} · Talon` : "Talon";
  if (document.hidden && waiting.some(({ key }) => !announced.has(key))) chime();
  announced = new Set(waiting.map(({ key }) => key));
}

export function followWhatWaits() {
  talon.games.subscribe(announceWhatWaits);
  talon.challenges.subscribe(announceWhatWaits);
  // Another tab may have shown a game.
  addEventListener("storage", announceWhatWaits);
  addEventListener("talon-seen", announceWhatWaits);
  // An open dialog shuts out the rest of the page, so the calls move into it.
  const keepCallsInReach = () => {
    const dialog = topDialog();
    if (dialog) dialog.prepend(calls);
    else banners.append(calls);
    announceWhatWaits();
  };
  new MutationObserver(keepCallsInReach).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  // A table gives up as much of the screen's height as the banners take.
  const makeRoom = () => document.documentElement.style.setProperty("--banners", `${banners.offsetHeight}px`);
  new ResizeObserver(makeRoom).observe(banners);
}
