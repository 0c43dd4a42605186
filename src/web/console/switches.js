// The announcement, closing for maintenance, and the oldest app that may play.

import { el } from "../drawing/dom.js";
import { field, form, submitRow, tick } from "../drawing/forms.js";
import { talon } from "../talon.js";
import { catalogue } from "../words/words.js";
import { screen } from "./pieces.js";
import { access, api } from "./session.js";

export async function showSwitches() {
  const status = await talon.api.getStatus();
  const languages = catalogue.languages;
  const saved = el("p", { role: "status" });
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    saved.textContent = "";
    const announcement = Object.fromEntries(languages.map(({ value }) => [value, fields[value]]));
    await api.setStatus({ announcement, closed: Boolean(fields.closed), oldest_app_version: fields.oldest });
    saved.textContent = "Saved. Open apps are told within seconds.";
  }
  const controls = el(
    "fieldset",
    { disabled: !access.may_act },
    languages.map(({ value, label }) =>
      field(
        `Announcement (${label})`,
        el("input", { name: value, lang: value, maxlength: 500, value: String(status.announcement[value] ?? "") }),
      ),
    ),
    tick(
      "Closed for maintenance: no new game starts, and those in play finish",
      el("input", { type: "checkbox", name: "closed", checked: status.closed }),
    ),
    field(
      "Oldest app version that may play",
      el("input", { name: "oldest", value: status.oldest_app_version }),
      el("small", {}, "Such as 1.4.0. Leave it empty to let any play."),
    ),
    access.may_act && submitRow("Save"),
  );
  return screen(form(save, el("h1", {}, "Switches"), controls, saved));
}
