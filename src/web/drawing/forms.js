// Forms and their fields.

import { Refused } from "talon-sdk";
import { complain, el, onceButton } from "./dom.js";
import { talon } from "../talon.js";
import { hasWords, t } from "../words/language.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Record<string, string>} Fields */
/** @typedef {{ value: string | number, label: string | number }} Choice */

/** @param {string} label @param {Element} control @param {Child} [note] */
export const field = (label, control, note) => el("div", {}, el("label", {}, el("span", {}, label), control), note);

/** A hidden field is not sent, and its value cannot stop the form. @param {HTMLElement} field @param {boolean} isShown */
export function showField(field, isShown) {
  field.hidden = !isShown;
  field.querySelector("[name]")?.toggleAttribute("disabled", !isShown);
}

/** @param {string} label @param {Element} checkbox */
export const tick = (label, checkbox) => el("label", { class: "tick" }, checkbox, label);

/** @param {Choice[]} choices @param {unknown} [chosen] */
export const options = (choices, chosen) =>
  choices.map(({ value, label }) => el("option", { value, selected: String(value) === String(chosen) }, label));

export const nameField = () =>
  field(
    t("your_name"),
    el("input", { name: "player", value: talon.player.value?.name ?? t("guest"), required: true, maxlength: 40 }),
  );

/** @param {string} label */
export const submitRow = (label) => el("p", { class: "actions" }, el("button", { class: "button primary" }, label));

/** The server names a field as the API does. This names it as the form does.
 * @param {unknown} error @param {Element} within */
export function inTheFormsWords(error, within) {
  if (!(error instanceof Refused) || !error.pointer) return error;
  const name = error.pointer.split("/").at(-1) ?? "";
  if (hasWords(`wrong_${name}`)) return new Error(t(`wrong_${name}`, error.params));
  const control = [...within.querySelectorAll("[name]")].find((it) => it.getAttribute("name") === name);
  const label = control?.closest("label")?.firstChild?.textContent;
  // An invalid name's message has the plain word "name" in it.
  if (!label || error.code !== "invalid_options") return error;
  if ("max" in error.params) return new Error(t("out_of_range", { label, ...error.params }));
  return new Error(error.message.replaceAll(name, `“${label}”`));
}

/**
 * It takes no second tap while `send` runs. If that fails, it says why and keeps what was typed.
 * @param {(fields: Fields) => Promise<unknown>} send @param {(Child | Child[])[]} children
 */
export function form(send, ...children) {
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const { submitter } = /** @type {SubmitEvent} */ (event);
    const fields = /** @type {Fields} */ (Object.fromEntries(new FormData(element, submitter)));
    element.inert = true;
    await send(fields).catch((error) => complain(inTheFormsWords(error, element)));
    element.inert = false;
    submitter?.focus({ preventScroll: true });
  }
  const element = el("form", { class: "panel", submit }, ...children);
  // The browser can point out a wrong value only in a field that is on show.
  const unfold = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, true);
  return element;
}

/** @param {string} place Such as `join=CODE`. */
export const addressOf = (place) => `${location.origin}${location.pathname}#${place}`;

/** @param {string} label @param {string} value @param {string} verb The words on its button. */
export function copyBox(label, value, verb) {
  const box = el("input", { readonly: true, "aria-label": label, "data-key": label, value });
  box.addEventListener("focus", () => box.select());
  const copy =
    navigator.clipboard && onceButton(verb, t("copied"), () => navigator.clipboard.writeText(value), `copy ${label}`);
  return el("p", { class: "inline" }, box, copy);
}

/** A link to a screen, to be copied. @param {string} label @param {string} place */
export const linkBox = (label, place) => copyBox(label, addressOf(place), t("copy"));
