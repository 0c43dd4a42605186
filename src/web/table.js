// One game on screen: follows its stream, sends the player's moves, and shows results.

import { call, follow, randomText, serverTime } from "./api.js";
import { board, layOut } from "./board.js";
import { actionButton, complain, el, pause } from "./dom.js";
import { invitation } from "./invite.js";
import { otherPeople, showComplaints } from "./safety.js";
import { LOG_LINES, sidePanel } from "./side.js";
import { describeEvent, describeStatus } from "./words.js";

/** @import { GameEvent, Move, Schemas, View } from "./api.js" */

/** Bots answer at once; this gives the eye time to follow them. */
const PACE = 650;

class Table {
  /** @type {View[]} Newer views, waiting their turn on screen. */
  queue = [];
  /** @type {GameEvent[]} */
  events = [];
  /** @type {Schemas["ScoreLine"][]} */
  sheet = [];
  /** @type {string | null} */
  picked = null;
  /** @type {Move | null} */
  hint = null;
  isSending = false;
  shownAt = 0;
  felt = el("section", { class: "felt", keydown: (event) => this.moveFocus(/** @type {KeyboardEvent} */ (event)) });
  side = el("aside", { class: "panel" });
  announcer = el("p", { class: "unseen", role: "status" });
  dialog = el("dialog", { class: "panel", close: () => this.render() });

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.path = `/v1/games/${view.id}`;
  }

  /** The stream and the answer to a move bring the same views; the version tells which is news. @param {View} view */
  async receive(view) {
    if (view.version <= (this.queue.at(-1) ?? this.view).version) return this.renderSide();
    if (this.queue.push(view) > 1) return;
    while (this.queue.length > 0) {
      if (this.view.turn !== this.view.seat && this.queue.length < 20) await pause(this.shownAt + PACE - Date.now());
      this.show(/** @type {View} */ (this.queue.shift()));
    }
  }

  /** @param {View} view */
  show(view) {
    const [before, result] = [layOut(this.view)?.result, layOut(view)?.result];
    Object.assign(this, { view, picked: null, hint: null, shownAt: Date.now() });
    this.render();
    this.announcer.textContent = [...this.lines(view.version), describeStatus(view)].join(". ");
    if (result && result.title !== before?.title) {
      this.showResult();
      this.loadSheet().catch(complain);
    }
  }

  showResult() {
    const result = layOut(this.view)?.result;
    if (!result || !this.dialog.isConnected) return;
    const ending = this.view.status === "finished" && el("p", { class: "verdict" }, describeStatus(this.view));
    this.dialog.replaceChildren(
      el(
        "form",
        { method: "dialog" },
        el("h2", {}, result.title),
        result.body,
        ending,
        el("button", { class: "button primary", autofocus: true }, "Continue"),
      ),
    );
    this.dialog.setAttribute("aria-label", result.title);
    this.dialog.showModal();
    this.dialog.querySelector("button")?.focus();
  }

  async loadSheet() {
    this.sheet = (await call("GET", `${this.path}/scores`)).lines;
    this.renderSide();
  }

  /** @param {Move} move */
  async play(move) {
    this.isSending = true;
    this.render();
    // If-Match keeps a tap from landing on a position that the player has not seen.
    const view = await call("POST", `${this.path}/moves`, move, { "If-Match": `"${this.view.version}"` }).catch(
      complain,
    );
    this.isSending = false;
    if (view) this.receive(view);
    this.render();
  }

  async askForHint() {
    const { version } = this.view;
    const { move } = await call("GET", `${this.path}/hint`);
    if (version === this.view.version) this.hint = move;
    this.render();
  }

  async rematch() {
    location.hash = `game=${(await call("POST", `${this.path}/rematch`, { entropy: randomText() })).id}`;
  }

  async resign() {
    const isWaiting = this.view.status === "waiting";
    if (!isWaiting && !confirm("Give up this match?")) return;
    const view = await call("POST", `${this.path}/resign`, {});
    if (isWaiting) location.hash = "";
    else this.receive(view);
  }

  async saveRecord() {
    const href = URL.createObjectURL(new Blob([JSON.stringify(await call("GET", `${this.path}/record`), null, 1)]));
    el("a", { href, download: `talon-${this.view.id}.json` }).click();
  }

  waitingRoom() {
    const { invite_code, seat } = this.view;
    const fill = async () => this.receive(await call("POST", `${this.path}/bots`, { entropy: randomText() }));
    return invite_code ? [invitation(invite_code, seat === 0 && fill)] : [];
  }

  render() {
    const { view, picked, hint } = this;
    const legal = this.isSending || this.queue.length > 0 ? [] : view.legal_moves;
    const isOver = view.status === "finished" || view.status === "aborted";
    const extras = [
      view.hints && legal.length > 0 && actionButton("Hint", () => this.askForHint()),
      isOver && actionButton("Rematch", () => this.rematch(), "primary"),
    ];
    const focused = document.activeElement;
    const hadFocus = focused === document.body || this.felt.contains(focused);
    /** @param {string} card */
    const pick = (card) => {
      this.picked = card === picked ? null : card;
      this.render();
      if (this.picked) this.tappable(".actions")[0]?.focus();
    };
    this.felt.replaceChildren(
      ...board(view, { legal, picked, hint, pick, extras, play: (move) => this.play(move) }, this.waitingRoom()),
    );
    // Drawing anew drops the focus. It goes back to the same control, or to the first ordinary move.
    const same = this.tappable().find((button) => button.dataset.key === focused?.getAttribute("data-key"));
    if (hadFocus) (same ?? this.tappable(".hand")[0] ?? this.tappable()[0])?.focus({ preventScroll: true });
    this.tick();
    this.renderSide();
  }

  /** @param {number} since The first version to tell of. */
  lines(since) {
    const shown = this.events.filter(({ version }) => version >= since && version <= this.view.version);
    return shown.flatMap((event) => describeEvent(event, this.view) ?? []);
  }

  renderSide() {
    const { view } = this;
    const isOpen = view.status === "waiting" || view.status === "active";
    const focusedKey = this.side.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    const buttons = [
      this.sheet.length > 0 && actionButton("Last result", async () => this.showResult()),
      isOpen
        ? actionButton(view.status === "waiting" ? "Leave" : "Resign", () => this.resign())
        : actionButton("Save the record", () => this.saveRecord()),
      otherPeople(view).length > 0 && actionButton("Report or block", async () => showComplaints(this.dialog, view)),
    ];
    this.side.replaceChildren(...sidePanel(view, this.sheet, this.lines(0), buttons));
    [...this.side.querySelectorAll("button")].find((button) => button.dataset.key === focusedKey)?.focus();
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
    const seconds = Math.max(0, Math.ceil((Date.parse(clock.dateTime) - serverTime()) / 1000));
    clock.textContent =
      seconds >= 7200
        ? `${Math.floor(seconds / 3600)} h`
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} signal Aborts when the player goes elsewhere. */
export async function showTable(root, id, signal) {
  const table = new Table(await call("GET", `/v1/games/${encodeURIComponent(id)}`));
  if (signal.aborted) return;
  root.className = "table";
  root.replaceChildren(table.felt, table.side, table.announcer, table.dialog);
  table.render();
  const ticking = setInterval(() => table.tick(), 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  table.loadSheet().catch(complain);
  const after = Math.max(0, table.view.version - LOG_LINES);
  follow(id, after, signal, { event: (event) => table.events.push(event), view: (view) => table.receive(view) }).catch(
    complain,
  );
}
