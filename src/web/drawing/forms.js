// Forms and their fields.

import { complain, el, onceButton } from "./dom.js";
import { talon } from "../talon.js";
import { t } from "../words/language.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Record<string, string>} Fields */
/** @typedef {{ value: string | number, label: string | number }} Choice */

/** @param {string} label @param {Element} control @param {Child} [note] */
export const field = (label, control, note) => el("div", {}, el("label", {}, el("span", {}, label), control), note);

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
    await send(fields).catch(complain);
    element.inert = false;
    submitter?.focus({ preventScroll: true });
  }
  const element = el("form", { class: "panel", submit }, ...children);
  return element;
}

/** @param {string} place Such as `join=CODE`. */
export const addressOf = (place) => `${location.origin}${location.pathname}#${place}`;

/** A link to a screen, to be copied. @param {string} label @param {string} place */
export function linkBox(label, place) {
  const value = addressOf(place);
  const link = el("input", { readonly: true, "aria-label": label, "data-key": label, value });
  link.addEventListener("focus", () => link.select());
  const copy = navigator.clipboard && onceButton(t("copy"), t("copied"), () => navigator.clipboard.writeText(value));
  return el("p", { class: "inline" }, link, copy);
}
