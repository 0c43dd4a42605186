// Everyone's tournaments, and holding an official one.

import { el } from "../drawing/dom.js";
import { field, form, options, submitRow, tick } from "../drawing/forms.js";
import { TermsForm } from "../terms/form.js";
import { deed, facts, headPanel, listing, panel, plain, playerLink, screen, table, when } from "./pieces.js";
import { actionListing } from "./records.js";
import { access, api } from "./session.js";

/** @import * as Models from "talon-sdk" */

const FORMATS = ["knockout", "groups", "round_robin", "swiss"].map((value) => ({ value, label: plain(value) }));

/** @param {Models.TournamentLine} tournament */
const title = ({ name, official }) => [
  el("bdi", {}, name || "Unnamed"),
  official && " ",
  official && el("small", { class: "official" }, "Official"),
];

function holding() {
  const terms = new TermsForm({ needsClock: true, allowsSeries: true });
  /** @param {Record<string, string>} fields */
  async function hold({ name, format, starts_at, rated, open_to_all }) {
    const plan = { name, format, starts_at: starts_at ? new Date(starts_at).toISOString() : null };
    const { id } = await api.arrangeTournament({
      ...(await terms.read()),
      ...plan,
      rated: Boolean(rated),
      public: Boolean(open_to_all),
    });
    location.hash = `tournament=${id}`;
  }
  return form(
    hold,
    el("h1", {}, "Hold an official tournament"),
    terms.covers,
    el(
      "div",
      { class: "fields" },
      field("Name", el("input", { name: "name", required: true, maxlength: 40 })),
      field("Format", el("select", { name: "format" }, options(FORMATS))),
      field(
        "Starts at",
        el("input", { name: "starts_at", type: "datetime-local" }),
        el("small", {}, "Leave it empty to start it yourself."),
      ),
      terms.fields,
    ),
    tick("Listed for all players", el("input", { type: "checkbox", name: "open_to_all", checked: true })),
    tick("Rated", el("input", { type: "checkbox", name: "rated" })),
    terms.houseRules,
    submitRow("Hold it"),
  );
}

/** @param {string} which */
export async function showTournaments(which) {
  if (which === "new") return screen(holding());
  const all = await listing(
    "All",
    (query) => api.listAllTournaments(query).then((page) => ({ ...page, items: page.tournaments })),
    {
      Name: (it) => el("a", { href: `#tournament=${it.id}` }, title(it)),
      Game: (it) => `${it.game}, ${plain(it.format)}`,
      Entrants: (it) => it.entrants,
      Made: (it) => when(it.created_at),
      Status: (it) => it.status,
    },
  );
  const hold = access.may_act && el("a", { class: "button primary", href: "#tournaments=new" }, "Hold an official one");
  return screen(headPanel("Tournaments", el("p", { class: "actions" }, hold)), all);
}

/** @param {Models.TournamentPairing} pairing */
const whoPlays = ({ player_ids, names }) =>
  player_ids.flatMap((id, seat) => [seat > 0 && ", ", id ? playerLink(id, names[seat]) : "Deleted player"]);

/** @param {string} id */
export async function showTournament(id) {
  const tournament = await api.inspectTournament(id);
  const { status, organiser_id, standings_code, rounds } = tournament;
  const isOpen = status === "waiting" || status === "active";
  const about = facts({
    Status: status,
    Game: `${tournament.game}, ${plain(tournament.format)}${tournament.rated ? ", rated" : ""}`,
    Organiser: organiser_id && playerLink(organiser_id, "See their file"),
    Starts: tournament.starts_at && when(tournament.starts_at),
    "Invite code": tournament.invite_code,
    "Live standings": el("a", { href: `play#hall=${standings_code}`, target: "_blank" }, "Screen for a hall"),
  });
  const deeds = [
    status === "waiting" && deed("Start", "Its first round is seated now.", () => api.startAnyTournament(id)),
    isOpen &&
      deed("Call it off", "It ends with no winner, and its games in play are aborted.", () =>
        api.cancelAnyTournament(id),
      ),
  ];
  const entrants = await listing(
    "Entrants",
    ({ cursor }) => api.inspectTournament(id, { cursor }).then((page) => ({ ...page, items: page.standings })),
    {
      Place: (it) => it.place,
      Player: (it) => (it.player_id ? playerLink(it.player_id, it.name) : "Deleted player"),
      Status: ({ player_id, withdrawn, absent }) => [
        withdrawn ? "withdrawn" : absent ? "absent " : "entered ",
        isOpen &&
          player_id &&
          !withdrawn &&
          deed("Remove", "They forfeit the rest, and cannot enter again.", () => api.removeAnyEntrant(id, player_id)),
      ],
    },
  );
  const pairings = rounds
    .flatMap(({ number, pairings }) => pairings.map((pairing) => ({ ...pairing, number })))
    .reverse();
  const games = table("Pairings", pairings, {
    Round: (it) => it.number,
    Players: whoPlays,
    Games: (it) =>
      it.game_ids.flatMap((game, place) => [el("a", { href: `#game=${game}` }, `Match ${place + 1}`), " "]),
  });
  const head = headPanel(el("span", {}, title(tournament)), about, el("p", { class: "actions" }, deeds));
  return screen(
    head,
    entrants,
    panel(tournament.next_cursor ? "Pairings of the first page's entrants" : "Pairings", games),
    await actionListing("Past actions", id),
  );
}
