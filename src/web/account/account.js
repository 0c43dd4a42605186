// Keeping the guest's account, coming back to it, and leaving it.

import { Refused } from "talon-sdk";
import { ask, askingButton, confirm, el } from "../drawing/dom.js";
import { copyBox, field, form, nameField, submitRow } from "../drawing/forms.js";
import { playAs, talon } from "../talon.js";
import { t } from "../words/language.js";

/** @import { Fields } from "../drawing/forms.js" */

async function showRecoveryCode() {
  const { recovery_code } = await talon.api.createRecoveryCode();
  const body = [copyBox(t("recovery_code"), recovery_code, t("copy_code")), el("p", {}, t("about_recovery_code"))];
  await ask(t("recovery_code"), body, [t("close")]);
}

/** @param {Fields} fields */
async function signIn({ recovery_code }) {
  const present = talon.player.value;
  if (present && !(await confirm(t("sign_in"), t("ask_sign_in", present)))) return;
  // A wrong code is refused as a token is, but signs nobody out.
  const asPlainError = (/** @type {unknown} */ error) => (error instanceof Refused ? new Error(error.message) : error);
  await talon.signInWith({ recovery_code }).catch((error) => Promise.reject(asPlainError(error)));
  location.hash = "";
}

const toLobby = () => (location.hash = "");

const ownAccount = () =>
  form(
    ({ player }) => playAs(player).then(toLobby),
    el("h1", {}, t("account")),
    el("p", {}, t("about_account")),
    el("p", { class: "actions" }, askingButton("get_recovery_code", showRecoveryCode, "primary")),
    nameField(),
    el(
      "p",
      { class: "actions" },
      el("button", { class: "button" }, t("save")),
      askingButton("sign_out", () => talon.signOut().then(toLobby)),
      askingButton("delete_account", () => talon.deleteAccount().then(toLobby)),
    ),
  );

export async function showAccount() {
  const isSignedIn = Boolean(talon.player.value);
  const code = el("input", { name: "recovery_code", required: true, autocomplete: "off" });
  const signingIn = form(
    signIn,
    el(isSignedIn ? "h2" : "h1", {}, t("sign_in")),
    field(t("recovery_code"), code),
    submitRow(t("continue")),
  );
  return el("div", { class: "column" }, isSignedIn && ownAccount(), signingIn);
}
