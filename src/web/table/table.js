// One game on screen, for a player or a watcher: draws it, and sends the player's moves.

import { board, layOut } from "./board.js";
import { actionButton, ask, complain, el } from "../drawing/dom.js";
import { isGuided, stopGuide } from "../lobby/guide.js";
import { invitation } from "../lobby/invite.js";
import { t } from "../words/language.js";
import { moveCards } from "../drawing/motion.js";
import { notices } from "./notices.js";
import { Playback } from "./playback.js";
import { showReview } from "./review.js";
import { headline, shortRules } from "../lobby/rules.js";
import { otherPeople } from "../lobby/safety.js";
import { SidePanel } from "./side.js";
import { catalogue, describeEvent, describeMove, describeStatus, nameOf, percent } from "../words/words.js";
import { challenges, entropy, talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { Event, Move } from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** As long as the server lets a result be read before a clock starts. */
const READING = 10_000;
const SCORING = ["deal_ended", "round_ended", "reentered"];
const EMOTE_SHOWN = 4000;

/** Only someone who uses the keys needs the focus put on a card, which raises it. */
let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), true);
addEventListener("pointerdown", () => (usesKeys = false), true);

/** @param {Models.Hint} hint */
function describeHint({ move, chances }) {
  return t("hint_is", { move: describeMove(move), chance: percent(Math.max(...chances.map(({ chance }) => chance))) });
}

export class Table {
  /** @type {string | null} */
  picked = null;
  /** @type {Models.Hint | null} */
  hint = null;
  /** The version at which a move was last sent, or a hint asked for. */
  movedAt = 0;
  hintedAt = 0;
  /** @type {Element | undefined} */
  invitation;
  /** @type {Map<string | null | undefined, string>} What each player is saying. */
  emotes = new Map();
  felt = el("section", { class: "felt", keydown: (event) => this.moveFocus(/** @type {KeyboardEvent} */ (event)) });
  announcer = el("p", { class: "unseen", role: "status" });

  /** @param {View} view  @param {AbortSignal} signal */
  constructor(view, signal) {
    this.signal = signal;
    /** @type {Playback} */
    this.playback = new Playback(view, { draw: (event) => this.render(event), result: () => this.showNewResult() });
    this.side = new SidePanel(() => this.showResult(signal));
    const ticking = setInterval(() => this.tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  get view() {
    return this.playback.view;
  }

  /** @type {typeof ask} */
  async ask(title, body, answers, signal = this.signal) {
    if (signal.aborted) return -1;
    const answer = await ask(title, body, answers, signal);
    this.playback.unsettle();
    this.render();
    return answer;
  }

  /** @param {AbortSignal} signal */
  async showResult(signal) {
    const result = layOut(this.view)?.result();
    if (result) await this.ask(result.title, result.body, [t("continue")], signal);
  }

  showNewResult() {
    if (this.view.hints) stopGuide(this.view.game);
    const isTimed = this.view.turn_seconds || this.view.seat < 0;
    return this.showResult(isTimed ? AbortSignal.any([this.signal, AbortSignal.timeout(READING)]) : this.signal);
  }

  /** @param {Move} move */
  async play(move) {
    const { id, version } = this.view;
    const risk = layOut(this.view)?.risk(move);
    if (risk && (await this.ask(describeMove(move), [el("p", {}, risk)], [describeMove(move), t("cancel")])) !== 0)
      return;
    this.movedAt = version;
    this.render();
    await talon.move({ id, version }, move).catch((error) => {
      complain(error);
      this.movedAt = 0;
      this.playback.unsettle();
    });
  }

  async askForHint() {
    const version = (this.hintedAt = this.view.version);
    const hint = await talon.api.getHint(this.view.id);
    if (version === this.playback.version) this.hint = hint;
    this.render();
  }

  /** A game has one rematch, so if that is over too, the offer is made there. */
  async rematch() {
    let { id, status } = this.view;
    while (status === "finished" || status === "aborted")
      ({ id, status } = await talon.api.rematch(id, { entropy: entropy() }));
    location.hash = `game=${id}`;
  }

  async say() {
    const { emotes } = catalogue;
    const emote = emotes[await this.ask(t("say"), [], [...emotes.map(({ label }) => label), t("cancel")])];
    if (emote) await talon.api.sendEmote(this.view.id, { emote: emote.value });
  }

  /** @param {string} player @param {string} emote */
  hear(player, emote) {
    const label = catalogue.emotes.find(({ value }) => value === emote)?.label ?? "";
    this.emotes.set(player, label);
    this.render();
    setTimeout(() => this.emotes.get(player) === label && this.emotes.delete(player) && this.render(), EMOTE_SHOWN);
  }

  /** @param {number} seat */
  aside(seat) {
    const { player_id } = this.view.seats[seat];
    if (this.emotes.has(player_id)) return el("q", {}, this.emotes.get(player_id));
    const isAway = player_id && this.view.seat >= 0 && seat !== this.view.seat && !talon.connected.value.has(player_id);
    return isAway && this.view.status === "active" && el("small", { class: "away" }, t("away"));
  }

  topBar() {
    const { view } = this;
    return el(
      "div",
      { class: "bar" },
      el("a", { href: "#", "aria-label": t("games") }, "‹"),
      el("span", {}, headline(view)),
      view.seat >= 0 && otherPeople(view).length > 0 && actionButton(t("say"), () => this.say()),
      actionButton(t("rules"), () => this.ask(t("rules"), shortRules(view), [t("close")])),
    );
  }

  /** @param {string[]} lines What has happened. @param {string | false | undefined} lesson */
  talk(lines, lesson) {
    const { view, hint } = this;
    const status = describeStatus(
      view,
      (seat) => nameOf(view, seat),
      this.playback.isSettled ? view.legal_moves[0] : undefined,
    );
    const standing = notices(view, this.playback.events);
    const latest = lines.at(-1);
    return [
      el("h1", {}, hint && !lesson ? describeHint(hint) : status),
      lesson ? el("p", { class: "lesson" }, lesson) : el("p", {}, !standing.includes(latest) && latest),
      ...standing.map((notice) => el("p", { class: "notice" }, notice)),
    ];
  }

  /** @param {Event} [event] What has just happened. */
  render(event) {
    const { view, playback } = this;
    const legal = playback.isSettled && this.movedAt !== view.version ? view.legal_moves : [];
    if (legal.length === 0) Object.assign(this, { picked: null, hint: null, hintedAt: 0 });
    const lesson = legal.length > 0 && isGuided(view) && layOut(view)?.lesson(legal);
    if (lesson && this.hintedAt !== view.version) this.askForHint().catch(complain);
    const lines = playback.events.slice(-40).flatMap((event) => describeEvent(event, view) ?? []);
    const isOver = (view.status === "finished" || view.status === "aborted") && playback.isSettled && view.seat >= 0;
    const controls = {
      legal,
      picked: this.picked,
      hint: this.hint?.move ?? null,
      play: (/** @type {Move} */ move) => this.play(move),
      pick: (/** @type {string} */ card) => this.pick(card),
      talk: this.talk(lines, lesson),
      extras: [
        lesson && actionButton(t("stop_guide"), async () => (stopGuide(view.game), this.render())),
        !lesson && view.hints && legal.length > 0 && actionButton(t("hint"), () => this.askForHint()),
        isOver && actionButton(t("rematch"), () => this.rematch(), "primary"),
        isOver && view.state && actionButton(t("review"), () => showReview(view, this.signal)),
      ],
      waitingRoom: view.invite_code && !challenges.has(view.id) ? [(this.invitation ??= invitation(view))] : [],
      aside: (/** @type {number} */ seat) => this.aside(seat),
    };
    const isFromHand =
      event && "seat" in event && ["card_played", "trick_won", "card_discarded", "laid_down"].includes(event.type);
    const origin = !isFromHand
      ? ".stock"
      : `[data-seat="${event.type === "trick_won" ? 1 - event.trick.leader : event.seat}"]`;
    this.keepingFocus(() =>
      moveCards(this.felt, () => this.felt.replaceChildren(this.topBar(), ...board(view, controls)), event && origin),
    );
    const news = event ? describeEvent(event, view) : playback.isSettled && this.felt.querySelector("h1")?.textContent;
    if (news && news !== this.announcer.textContent) this.announcer.textContent = news;
    this.tick();
    this.side.render(view, lines);
    if (SCORING.includes(event?.type ?? "")) this.side.loadSheet(view).catch(complain);
  }

  /** @param {string} card */
  pick(card) {
    this.picked = card === this.picked ? null : card;
    this.render();
    if (this.picked && usesKeys) this.tappable(".actions")[0]?.focus();
  }

  /** Drawing anew drops the focus. It goes back to the same control, or to the first ordinary move. @param {() => void} redraw */
  keepingFocus(redraw) {
    const active = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = active === document.body || this.felt.contains(active);
    redraw();
    if (!hadFocus) return;
    const same =
      active.isConnected && active !== document.body
        ? active
        : this.tappable().find(({ dataset }) => dataset.key === active.dataset.key);
    const first = usesKeys ? [".hand", ".centre", ".actions"].flatMap((part) => this.tappable(part))[0] : null;
    (same ?? first)?.focus({ preventScroll: true });
  }

  /** @returns {HTMLButtonElement[]} */
  tappable(within = "") {
    return [.../** @type {NodeListOf<HTMLButtonElement>} */ (this.felt.querySelectorAll(`${within} button:enabled`))];
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const buttons = this.tappable();
    if (step && event.target instanceof HTMLButtonElement)
      buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
  }

  tick() {
    const clock = this.felt.querySelector("time");
    if (!clock) return;
    const seconds = Math.max(0, Math.ceil((Date.parse(clock.dateTime) - talon.now()) / 1000));
    clock.textContent =
      seconds >= 7200
        ? `${Math.floor(seconds / 3600)} h`
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
