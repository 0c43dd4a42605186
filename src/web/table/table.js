// One game on screen, for a player or a watcher: draws it, and sends the player's moves.

import { actionButton, ask, complain, el } from "../drawing/dom.js";
import { moveCards } from "../drawing/motion.js";
import { looks } from "../games/looks.js";
import { challenges, talon } from "../talon.js";
import { headline, shortRules } from "../terms/rules.js";
import { t } from "../words/language.js";
import {
  catalogue,
  describeEvent,
  describeMove,
  describeSeries,
  describeStatus,
  nameOf,
  percent,
} from "../words/words.js";
import { board, layOut } from "./board.js";
import { endingButtons } from "./ending.js";
import { Guide } from "./guide.js";
import { focusFirstIn, followArrows, redrawFelt } from "./keys.js";
import { notices } from "./notices.js";
import { otherPeople } from "./people.js";
import { Playback } from "./playback.js";
import { lastResult, recallLastDeal } from "./results.js";
import { markSeen } from "./seen.js";
import { SidePanel } from "./side.js";
import { invitation, Search } from "./waiting.js";

/** @import { Event, Hint, Move } from "talon-sdk" */
/** @import { Lesson } from "../games/looks.js" */
/** @import { View } from "../talon.js" */

/** As long as the server lets a result be read before a clock starts. */
const READING = 10_000;
const EMOTE_SHOWN = 4000;
/** After this long the player is told that their move has not got through. The SDK goes on sending it. */
const SLOW_MOVE = 3000;

export class Table {
  /** @type {string | null} */
  picked = null;
  /** @type {Hint | null} */
  hint = null;
  /** The version at which a move was last sent, at which one was slow, and at which a hint was asked for. */
  movedAt = 0;
  slowAt = 0;
  hintedAt = 0;
  /** @type {Element | undefined} */
  invitation;
  /** @type {Search | undefined} */
  search;
  /** @type {Map<string | null | undefined, string>} What each player is saying. */
  emotes = new Map();
  felt = el("section", { class: "felt" });
  announcer = el("p", { class: "unseen", role: "status" });

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.signal = signal;
    this.guide = new Guide(view);
    /** @type {Playback} */
    this.playback = new Playback(view, {
      draw: (event) => this.render(event),
      result: (events) => this.endDeal(events),
    });
    this.side = new SidePanel(async () => this.showResult(await recallLastDeal(this.view), signal));
    followArrows(this.felt);
    document.addEventListener("visibilitychange", () => this.render(), { signal });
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

  /** @param {Event[]} events @param {AbortSignal} signal */
  async showResult(events, signal) {
    const result = lastResult(this.view, events);
    if (result) await this.ask(result.title, result.body, [t("continue")], signal);
  }

  /** @param {Event[]} events */
  async endDeal(events) {
    this.guide.endDeal();
    const isTimed = this.view.turn_seconds || this.view.seat < 0;
    const shown = new AbortController();
    const hide = () => shown.abort();
    this.signal.addEventListener("abort", hide, { signal: shown.signal });
    if (this.signal.aborted) hide();
    if (isTimed) setTimeout(hide, READING);
    await this.showResult(events, shown.signal);
    if (!this.signal.aborted) markSeen(this.view.id, events.at(-1)?.version);
  }

  /** @param {Move} move */
  async play(move) {
    const { id, version } = this.view;
    const [risk, name] = [layOut(this.view)?.risk(move), describeMove(move, this.view)];
    if (risk) {
      const stale = this.playback.untilMovedOn;
      const answer = await this.ask(name, [el("p", {}, risk)], [name, t("cancel")], stale);
      if (answer !== 0) return void (stale.aborted && complain(new Error(t("moved_on"))));
    }
    this.movedAt = version;
    this.render();
    const slow = setTimeout(() => {
      this.slowAt = version;
      if (this.playback.version === version) this.render();
    }, SLOW_MOVE);
    await talon.move({ id, version }, move).catch((error) => {
      clearTimeout(slow);
      complain(error);
      this.movedAt = this.slowAt = 0;
      this.playback.unsettle();
    });
  }

  async askForHint() {
    const version = (this.hintedAt = this.view.version);
    const hint = await talon.api.getHint(this.view.id).catch((error) => {
      // A player who is quicker than the hint has lost nothing.
      if (this.movedAt < version) throw error;
    });
    if (!hint || version !== this.playback.version) return;
    this.hint = hint;
    this.render();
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
    const back = view.tournament_id
      ? { href: `#tournament=${view.tournament_id}`, "aria-label": t("back_to_tournament") }
      : { href: "#", "aria-label": t("tab_games") };
    return el(
      "div",
      { class: "bar" },
      el("a", back, "‹"),
      el("span", {}, headline(view), view.series && el("b", {}, describeSeries(view.series, view.seat))),
      view.seat >= 0 && otherPeople(view).length > 0 && actionButton(t("say"), () => this.say()),
      actionButton(t("rules"), () => this.ask(t("rules"), shortRules(view), [t("close")])),
      el(
        "button",
        {
          class: "button to-side",
          "aria-label": t("to_side_panel"),
          "data-key": "side",
          click: () => this.side.reveal(),
        },
        "☰",
      ),
    );
  }

  /** @param {Lesson | null} lesson */
  heading(lesson) {
    const { view, hint, playback } = this;
    if (lesson) return t("guide_try", { move: describeMove(lesson.move, view) });
    if (this.slowAt === playback.version) return t("slow_move");
    if (view.quick_match && view.status === "waiting") return t("status_searching");
    if (!hint)
      return describeStatus(view, (seat) => nameOf(view, seat), playback.isSettled ? view.legal_moves[0] : undefined);
    const chance = percent(Math.max(...hint.chances.map(({ chance }) => chance)));
    return t("hint_is", { move: describeMove(hint.move, view), chance });
  }

  /** @param {string | undefined} latest What has happened. @param {Lesson | null} lesson */
  talk(latest, lesson) {
    const standing = notices(this.view, this.playback.events);
    const rule = this.view.status === "active" && !lesson && layOut(this.view)?.notice;
    return [
      el("h1", {}, this.heading(lesson)),
      lesson ? el("p", { class: "lesson" }, lesson.text) : el("p", {}, !standing.includes(latest) && latest),
      ...standing.map((notice) => el("p", { class: "notice" }, notice)),
      rule && el("p", { class: "rule" }, rule),
    ];
  }

  waitingRoom() {
    const { view } = this;
    if (!view.invite_code || challenges.has(view.id)) return null;
    if (!view.quick_match) return (this.invitation ??= invitation(view));
    return (this.search ??= new Search(view)).showing(view);
  }

  /** @param {boolean} mayMove */
  extras(mayMove) {
    const { view, guide } = this;
    if (view.status === "finished" || view.status === "aborted")
      return this.playback.isSettled ? endingButtons(view, this.signal) : [];
    if (!mayMove || !view.hints) return [];
    if (!guide.isOn) return [actionButton(t("hint"), () => this.askForHint())];
    return [actionButton(t("stop_guide"), async () => (guide.stop(), (this.hint = null), this.render()))];
  }

  /** @param {Event} [event] What has just happened. */
  render(event) {
    const { view, playback, guide, felt } = this;
    const legal = playback.isSettled && this.movedAt !== view.version ? view.legal_moves : [];
    if (legal.length === 0) Object.assign(this, { picked: null, hint: null, hintedAt: 0 });
    else if (guide.isOn && this.hintedAt !== view.version) this.askForHint().catch(complain);
    const lesson = guide.isOn && this.hint ? guide.lesson(view, this.hint) : null;
    const lines = playback.events.slice(-40).flatMap((event) => describeEvent(event, view) ?? []);
    const parts = board(view, {
      legal,
      picked: this.picked,
      hint: (lesson ?? this.hint)?.move ?? null,
      play: (move) => this.play(move),
      pick: (card) => this.pick(card),
      talk: this.talk(lines.at(-1), lesson),
      extras: this.extras(legal.length > 0),
      waitingRoom: [this.waitingRoom()],
      aside: (seat) => this.aside(seat),
    });
    const seat = event && looks[view.game].handOf(event);
    const origin = typeof seat === "number" ? `[data-seat="${seat}"]` : ".stock";
    redrawFelt(felt, () => moveCards(felt, () => felt.replaceChildren(this.topBar(), ...parts), event && origin));

    const spoken = [this.heading(lesson), lesson?.text].filter(Boolean).join(". ");
    const news = event ? describeEvent(event, view) : playback.isSettled && spoken;
    if (news && news !== this.announcer.textContent) this.announcer.textContent = news;
    if (view.state && !document.hidden) markSeen(view.id);
    this.side.render(view, lines, event?.type === looks[view.game].resultEvent);
  }

  /** @param {string} card */
  pick(card) {
    this.picked = card === this.picked ? null : card;
    this.render();
    if (this.picked) focusFirstIn(this.felt, [".actions"]);
  }
}
