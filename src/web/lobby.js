// Choosing a game, or accepting an invitation.

import { call, credentials, playAs, randomText, rules } from "./api.js";
import { cardFace } from "./cards.js";
import { complain, el } from "./dom.js";
import { blockList } from "./safety.js";
import { describeStatus, nameOf, titled } from "./words.js";

/** @import { Schemas, View } from "./api.js" */
/** @import { Child } from "./dom.js" */

const COVERS = {
  snapszer: { cards: ["king-leaves", "ober-bells", "ace-acorns"], blurb: "Hungarian tricks for two. Reach 66." },
  chinchon: { cards: ["3-coins", "caballo-swords", "rey-cups"], blurb: "Spanish runs and sets for two to eight." },
};

/** @param {string} label @param {Element} control */
const field = (label, control) => el("label", {}, el("span", {}, label), control);

/** @param {string[][]} choices Each value and its label. */
const options = (choices) => choices.map(([value, label]) => el("option", { value }, label));

const nameField = () =>
  field(
    "Your name",
    el("input", { name: "name", value: credentials()?.player.name ?? "Guest", required: true, maxlength: 40 }),
  );

/**
 * A form that ends at a table.
 * @param {(fields: Record<string, string>) => Promise<View>} sitDown @param {Child[]} children
 */
function seatingForm(sitDown, children) {
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    form.inert = true;
    try {
      const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      await playAs(fields.name);
      location.hash = `game=${(await sitDown(fields)).id}`;
    } catch (error) {
      complain(error);
      form.inert = false;
    }
  }
  const form = el("form", { class: "panel", submit }, children);
  return form;
}

/** @param {Record<string, string>} fields @returns {Promise<View>} */
function create({ game, preset, seats, opponents, clock }) {
  const wish = {
    game,
    preset,
    seats: Number(seats),
    turn_seconds: clock ? Number(clock) : undefined,
    entropy: randomText(),
  };
  if (opponents === "anyone") return call("POST", "/v1/games/quick-match", wish);
  return call("POST", "/v1/games", {
    ...wish,
    bots: opponents === "friends" ? [] : Array(wish.seats - 1).fill(opponents),
  });
}

/** @param {Schemas["Catalogue"]} catalogue */
function newGameForm({ games, bots }) {
  const [preset, seats] = [el("select", { name: "preset" }), el("select", { name: "seats" })];
  /** @param {Schemas["GameRules"]} game */
  function choose({ presets, min_seats, max_seats }) {
    preset.replaceChildren(...options(presets.map(({ name }) => [name, titled(name)])));
    const sizes = Array.from({ length: max_seats - min_seats + 1 }, (_, step) => String(min_seats + step));
    seats.replaceChildren(...options(sizes.map((size) => [size, size])));
  }
  choose(games[0]);
  const opponents = [
    ...bots.map((level) => [level, `${titled(level)} bots`]),
    ["friends", "Friends, by link"],
    ["anyone", "Anyone"],
  ];
  return seatingForm(create, [
    el("h1", {}, "Take a seat"),
    el(
      "div",
      { class: "covers", role: "radiogroup", "aria-label": "Game" },
      games.map((game, place) =>
        el(
          "label",
          {},
          el("input", {
            type: "radio",
            name: "game",
            value: game.game,
            checked: place === 0,
            class: "unseen",
            change: () => choose(game),
          }),
          el("span", { class: "fan", "aria-hidden": "true" }, COVERS[game.game].cards.map(cardFace)),
          el("b", {}, game.title),
          el("small", {}, COVERS[game.game].blurb),
        ),
      ),
    ),
    el(
      "div",
      { class: "fields" },
      nameField(),
      field("Opponents", el("select", { name: "opponents" }, options(opponents))),
      field("Rules", preset),
      field("Players", seats),
      field(
        "Clock",
        el(
          "select",
          { name: "clock" },
          options([
            ["", "None"],
            ["30", "30 seconds"],
            ["120", "2 minutes"],
            ["86400", "1 day"],
          ]),
        ),
      ),
      el("button", { class: "button primary" }, "Play"),
    ),
  ]);
}

/** @param {View[]} games */
function gameList(games) {
  const link = (/** @type {View} */ view) =>
    el(
      "a",
      { href: `#game=${view.id}` },
      el("b", {}, titled(view.game)),
      el(
        "span",
        {},
        view.seats
          .filter(({ seat }) => seat !== view.seat)
          .map(({ seat }) => nameOf(view, seat))
          .join(", "),
      ),
      el("small", {}, describeStatus(view)),
    );
  return el("section", { class: "panel games" }, el("h2", {}, "Your games"), games.map(link));
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function showLobby(root, signal) {
  const mine = credentials() && call("GET", "/v1/games?limit=8").catch(() => null);
  const blocks = credentials() && blockList().catch(() => null);
  const [catalogue, games, blocked] = [await rules(), (await mine)?.games ?? [], await blocks];
  if (signal.aborted) return;
  root.className = "lobby";
  root.replaceChildren(
    newGameForm(catalogue),
    el("p", { class: "aside" }, el("a", { href: "#join=" }, "I have an invite code")),
    games.length ? gameList(games) : "",
    blocked ?? "",
  );
}

/** @param {HTMLElement} root @param {string} code */
export function showInvitation(root, code) {
  root.className = "lobby";
  root.replaceChildren(
    seatingForm(
      ({ invite_code }) => call("POST", "/v1/games/join", { invite_code, entropy: randomText() }),
      [
        el("h1", {}, "Join a table"),
        el(
          "div",
          { class: "fields" },
          nameField(),
          field("Invite code", el("input", { name: "invite_code", value: code, required: true })),
          el("button", { class: "button primary" }, "Join"),
        ),
      ],
    ),
  );
}
