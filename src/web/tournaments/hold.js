// The form for a new tournament.

import { el } from "../drawing/dom.js";
import { field, form, nameField, options, showField, tick } from "../drawing/forms.js";
import { entropy, playAs, talon } from "../talon.js";
import { TermsForm } from "../terms/form.js";
import { t } from "../words/language.js";

/** @import { Fields } from "../drawing/forms.js" */

const FORMATS = ["groups", "knockout", "round_robin", "swiss"];
/** The fields that only one format has, with their defaults. */
const COUNTS = [
  { format: "groups", name: "group_size", value: 6 },
  { format: "groups", name: "qualifiers", value: 2 },
  { format: "swiss", name: "rounds", value: 5 },
];

/** @param {TermsForm} terms @param {Fields} fields */
async function hold(terms, fields) {
  const { name, format, starts_at } = fields;
  const counts = COUNTS.filter((count) => count.format === format).map(({ name }) => [name, Number(fields[name])]);
  await playAs(fields.player);
  const { id, invite_code } = await talon.api.createTournament({
    ...(await terms.read()),
    ...Object.fromEntries(counts),
    name,
    format,
    public: Boolean(fields.public),
    starts_at: starts_at ? new Date(starts_at).toISOString() : null,
  });
  try {
    if (fields.plays && invite_code) await talon.api.joinTournament({ invite_code, entropy: entropy() });
  } finally {
    // It is held even if entering has failed, and must not be held twice.
    location.hash = `tournament=${id}`;
  }
}

export async function showHolding() {
  const terms = new TermsForm({ needsClock: true, allowsSeries: true });
  const format = el(
    "select",
    { name: "format" },
    options(FORMATS.map((value) => ({ value, label: t(`format_${value}`) }))),
  );
  const counts = COUNTS.map(({ name, value }) =>
    field(t(name), el("input", { name, type: "number", value, required: true })),
  );
  const showCounts = () => counts.forEach((count, index) => showField(count, COUNTS[index].format === format.value));
  format.addEventListener("change", showCounts);
  showCounts();
  const start = el("input", { name: "starts_at", type: "datetime-local" });
  const holding = form(
    (fields) => hold(terms, fields),
    el("h1", {}, t("hold")),
    terms.covers,
    el(
      "div",
      { class: "fields" },
      field(t("tournament_name"), el("input", { name: "name", required: true, maxlength: 40 })),
      nameField(),
      field(t("format"), format),
      field(t("starts_at"), start, el("small", {}, t("about_start"))),
      counts,
      terms.fields,
    ),
    tick(t("i_play_too"), el("input", { type: "checkbox", name: "plays", checked: true })),
    tick(t("make_public"), el("input", { type: "checkbox", name: "public" })),
    terms.houseRules,
    el("p", { class: "actions pinned" }, el("button", { class: "button primary" }, t("create"))),
  );
  return el("div", { class: "column" }, holding);
}
