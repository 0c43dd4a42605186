// Who has a token of their own. Only the operator sees this.

import { el } from "../drawing/dom.js";
import { field, tick } from "../drawing/forms.js";
import { deed, headPanel, screen, showSecret, table, when } from "./pieces.js";
import { api } from "./session.js";

export async function showStaff() {
  const { staff } = await api.listStaff();
  const [name, mayAct] = [el("input", { maxlength: 40 }), el("input", { type: "checkbox" })];
  async function add() {
    const { token } = await api.addStaff({ name: name.value, may_act: mayAct.checked });
    await showSecret("Their token", "They sign in here with it. It is shown only now.", token ?? "");
  }
  const members = table("Staff", staff, {
    Name: (it) => el("bdi", {}, it.name),
    May: (it) => (it.may_act ? "read and act" : "only read"),
    Since: (it) => when(it.created_at),
    Token: (it) =>
      deed("Revoke", "Their token stops working at once. Their actions stay on record.", () => api.revokeStaff(it.id)),
  });
  const adding = deed("Add someone", "They get a token of their own.", add, [
    field("Name", name),
    tick("May act, and not only read", mayAct),
  ]);
  return screen(headPanel("Staff", members, el("p", { class: "actions" }, adding)));
}
