// The player's friends, their requests, and those whom they have blocked.

import { actionButton, complain, confirm, el } from "../drawing/dom.js";
import { field, form, linkBox, nameField, options } from "../drawing/forms.js";
import { listPanel, loadParts, pagedPart, Part } from "../drawing/parts.js";
import { entropy, onUpdates, playAs, talon } from "../talon.js";
import { optionalClockChoices, seriesChoices } from "../terms/form.js";
import { t } from "../words/language.js";
import { catalogue } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { Child } from "../drawing/dom.js" */

const FIRST_BLOCKS = 20;

/** @param {string} name @param {Child} note @param {Child[]} buttons */
const personRow = (name, note, buttons) =>
  el(
    "div",
    { class: "person", role: "group", "aria-label": name },
    el("div", {}, el("bdi", {}, name), note),
    el("div", { class: "actions" }, buttons),
  );

/** @param {Models.Friend} friend */
function presence({ online, playing }) {
  const state = playing ? "playing" : online ? "online" : "offline";
  return el("small", { class: `presence ${state}` }, t(`friend_${state}`));
}

/** A button that is told apart from those of the other rows when the list is drawn anew.
 * @param {string} word @param {string} id @param {() => Promise<unknown>} action */
const rowButton = (word, id, action, kind = "") => actionButton(t(word), action, kind, word + id);

function friendsPart() {
  const duels = catalogue.games.filter(({ min_seats }) => min_seats === 2);
  const game = el("select", { "data-key": "game" }, options(duels.map((it) => ({ value: it.game, label: it.title }))));

  const clock = el("select", { "data-key": "clock" }, options(optionalClockChoices()));
  const matches = el("select", { "data-key": "matches" }, options(seriesChoices()));
  const terms = el(
    "div",
    { class: "fields" },
    field(t("challenge_to"), game),
    field(t("clock"), clock),
    field(t("matches"), matches),
  );

  /** @param {Models.Friend} friend */
  function row(friend) {
    const { name, player_id: id, status } = friend;
    const accept = () => talon.api.addFriend(id).then(part.refresh);
    const drop = () => talon.api.removeFriend(id).then(part.refresh);
    const remove = async () => (await confirm(t("remove"), t("ask_remove", friend))) && drop();
    const challenge = async () => {
      const request = {
        game: /** @type {any} */ (game.value),
        turn_seconds: Number(clock.value) || null,
        best_of: Number(matches.value) || null,
        to: [id],
        entropy: entropy(),
      };
      location.hash = `game=${(await talon.api.createChallenge(request)).id}`;
    };
    if (status === "asked")
      return personRow(name, el("small", {}, t("offer_pending")), [rowButton("cancel", id, drop)]);
    if (status === "asking")
      return personRow(name, null, [rowButton("accept", id, accept, "primary"), rowButton("decline", id, drop)]);
    const buttons = [rowButton("challenge", id, challenge, "primary"), rowButton("remove", id, remove)];
    return personRow(name, presence(friend), buttons);
  }

  /** @type {Part<Models.FriendList>} */
  const part = new Part(
    () => talon.api.listFriends(),
    ({ friends }) => {
      const requests = friends.filter(({ status }) => status !== "friend");
      const mutual = friends.filter(({ status }) => status === "friend");
      const rows = mutual.sort((a, b) => Number(b.online) - Number(a.online)).map(row);
      return [
        listPanel(t("requests"), requests.map(row)),
        listPanel(t("your_friends"), rows.length > 0 ? [terms, ...rows] : []),
      ];
    },
  );
  return part;
}

function blocksPart() {
  /** @param {Models.Player} player @returns {Child} */
  const row = ({ id, name }) =>
    personRow(name, null, [rowButton("unblock", id, () => talon.api.unblockPlayer(id).then(part.refresh))]);
  const part = pagedPart(
    FIRST_BLOCKS,
    (query) => talon.api.listBlocks(query),
    (page) => page.players,
    (players, more) => [listPanel(t("blocked_players"), players.map(row), more)],
  );
  return part;
}

/** @param {string} theirCode From a link that someone has shared. @param {AbortSignal} signal */
export async function showFriends(theirCode, signal) {
  await playAs();
  const [friends, blocks] = [friendsPart(), blocksPart()];
  const [{ friend_code: ownCode }] = await Promise.all([talon.api.getMe(), loadParts([friends, blocks])]);
  onUpdates(["friend", "friends_online"], friends.refresh, signal);

  const code = el("input", { name: "code", value: theirCode, autocomplete: "off" });
  const adding = form(
    async (fields) => {
      await playAs(fields.player);
      if (fields.code.trim()) await talon.api.addFriend(fields.code.trim());
      code.value = "";
      await friends.refresh();
    },
    el("h1", {}, t("add_friend")),
    el("div", { class: "fields" }, nameField(), field(t("their_code"), code)),
    el("p", { class: "actions" }, el("button", { class: "button primary" }, t("send_request"))),
    el("p", {}, t("own_code"), " ", el("b", { class: "code" }, ownCode)),
    linkBox(t("friend_link"), `friends=${ownCode}`),
  );
  // Someone who is given the code should see the name, so that is saved without a request too.
  adding.addEventListener("change", ({ target }) => {
    if (target !== code && adding.reportValidity())
      playAs(/** @type {HTMLInputElement} */ (target).value).catch(complain);
  });
  const parts = theirCode ? [adding, friends.element] : [friends.element, adding];
  return el("div", { class: "column" }, parts, blocks.element);
}
