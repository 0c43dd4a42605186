// Finding a player, their file, and what can be done to their account.

import { actionButton, el } from "../drawing/dom.js";
import { field, form, options } from "../drawing/forms.js";
import { gameListing } from "./games.js";
import {
  deed,
  facts,
  headPanel,
  listing,
  notedDeed,
  panel,
  playerLink,
  screen,
  showSecret,
  table,
  when,
} from "./pieces.js";
import { actionListing, reportListing } from "./records.js";
import { access, api } from "./session.js";

/** @import * as Models from "talon-sdk" */

const HOUR = 3_600_000;
const SUSPENSIONS = [
  { value: 1, label: "An hour" },
  { value: 24, label: "A day" },
  { value: 24 * 7, label: "A week" },
  { value: 24 * 30, label: "30 days" },
  { value: "", label: "Until restored" },
];

/** @param {Models.PlayerFile} file */
const suspension = ({ suspended_at, suspended_until }) =>
  suspended_at && el("span", { class: "warning" }, "Suspended", suspended_until && [" until ", when(suspended_until)]);

/** @param {string} text */
export async function showPlayers(text) {
  const search = form(
    async ({ name }) => (location.hash = String(new URLSearchParams({ players: name }))),
    el("h1", {}, "Find a player"),
    field("Name, id or friend code", el("input", { name: "name", type: "search", value: text })),
    el("p", { class: "actions" }, el("button", { class: "button primary" }, "Find")),
  );
  const found = await listing(
    text ? "Found" : "Newest players",
    (query) => api.findPlayers({ ...query, name: text }).then((page) => ({ ...page, items: page.players })),
    {
      Name: (it) => [playerLink(it.id, it.name), " ", suspension(it)],
      "Friend code": (it) => el("span", { class: "code" }, it.friend_code),
      Joined: (it) => when(it.joined_at),
      "Last seen": (it) => when(it.last_seen_at),
    },
  );
  return screen(search, found);
}

/** @param {string} id */
async function saveExport(id) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(await api.exportPlayer(id), null, 1)]));
  el("a", { href, download: `talon-player-${id}.json` }).click();
}

/** @param {Models.FullPlayerFile} file */
function deeds({ id, name, suspended_at }) {
  const [newName, hours] = [el("input", { value: name, maxlength: 40 }), el("select", {}, options(SUSPENSIONS, 24))];
  const until = () => (hours.value ? new Date(Date.now() + Number(hours.value) * HOUR).toISOString() : null);
  /** @param {string} note */
  const giveCode = async (note) =>
    showSecret(
      "Their recovery code",
      "They type it into the app to get back in. It is shown only now.",
      (await api.giveRecoveryCode(id, { note })).recovery_code,
    );
  return [
    notedDeed(
      "Rename",
      "The new name shows in all their games.",
      (note) => api.renamePlayer(id, { name: newName.value, note }),
      [field("New name", newName)],
    ),
    notedDeed(
      "Suspend",
      "They cannot play, and leave their tournaments for good.",
      (note) => api.suspendPlayer(id, { until: until(), note }),
      [field("For", hours)],
    ),
    suspended_at && notedDeed("Restore", "They can play again.", (note) => api.restorePlayer(id, { note })),
    notedDeed(
      "Give a recovery code",
      "Whoever has it can sign in as this player, so make sure who is asking. Any earlier code stops working.",
      giveCode,
    ),
    notedDeed(
      "Sign out everywhere",
      "Their recovery code stops working too. A guest then needs a new one from you.",
      (note) => api.signOutPlayer(id, { note }),
    ),
    access.may_act && actionButton("Export", () => saveExport(id)),
    deed("Delete", "The account and its data are erased. This cannot be undone.", () =>
      api.deletePlayer(id).then(() => (location.hash = "players")),
    ),
  ];
}

/** @param {Models.FullPlayerFile} file */
function head(file) {
  const about = facts({
    Id: el("span", { class: "code" }, file.id),
    "Friend code": file.friend_code,
    Status: suspension(file),
    Joined: when(file.joined_at),
    "Last seen": file.online ? "online now" : when(file.last_seen_at),
    "Signs in": [
      file.providers.join(", ") || (file.bot ? "as a program" : "as a guest"),
      file.has_recovery_code && ", and has a recovery code",
    ],
    "Devices signed in": file.sign_ins,
  });
  return headPanel(el("bdi", {}, file.name), about, el("p", { class: "actions" }, deeds(file)));
}

/** @param {Models.Standing[]} standings */
const ratings = (standings) =>
  table(
    "Ratings",
    standings.filter(({ wins, losses }) => wins + losses > 0),
    {
      Game: (it) => it.game,
      Rating: (it) => it.rating ?? "none",
      Rank: (it) => it.rank ?? "none",
      "Won and lost": (it) => `${it.wins}–${it.losses}`,
      Streak: (it) => it.streak,
    },
  );

/** @param {string} id */
export async function showPlayer(id) {
  const [file, { data }, ...lists] = await Promise.all([
    api.getPlayerFile(id),
    api.listPlayersData(id),
    reportListing("Reports about them", { player_id: id }),
    reportListing("Reports by them", { reporter_id: id }),
    actionListing("Past actions", id),
    gameListing("Games", (query) => api.listPlayersGames(id, query)),
  ]);
  const stored = table("Stored data", data, {
    Key: (it) => it.key,
    Value: (it) => JSON.stringify(it.value),
    "Written by": (it) => (it.read_only ? "the operator" : "the player"),
  });
  return screen(head(file), panel("Ratings", ratings(file.stats.standings)), lists, panel("Stored data", stored));
}
