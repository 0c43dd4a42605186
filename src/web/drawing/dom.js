// Building elements. Strings only ever become text nodes, so a name cannot turn into markup.

import { NoAnswer, Refused } from "talon-sdk";
import { t } from "../words/language.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes A function is a listener for the event of that name.
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, Math.max(0, milliseconds)));

/** @param {unknown} error */
export function complain(error) {
  const note = el("span", {}, wordsFor(error));
  document.getElementById("alert")?.replaceChildren(note);
  setTimeout(() => note.remove(), 6000);
}

/** The keys of the actions that are under way, or were a moment ago. @type {Set<string>} */
const underWay = new Set();

/** @param {string} key @param {boolean} isUnderWay */
function markAction(key, isUnderWay) {
  if (isUnderWay) underWay.add(key);
  else underWay.delete(key);
  for (const button of document.querySelectorAll("button"))
    if (button.dataset.action === key) button.ariaDisabled = isUnderWay ? "true" : null;
}

/**
 * A button that does its action once however it is tapped, even if it is drawn anew meanwhile, and shows its failure.
 * @param {string} label @param {() => Promise<unknown>} action
 * @param {string} [key] Tells it from other buttons with the same label.
 */
export function actionButton(label, action, kind = "", key = label) {
  async function click() {
    if (underWay.has(key)) return;
    markAction(key, true);
    await Promise.all([action().catch(complain), pause(SETTLING)]);
    markAction(key, false);
  }
  const state = { "data-key": key, "data-action": key, "aria-disabled": underWay.has(key) && "true" };
  return el("button", { type: "button", class: `button ${kind}`, ...state, click }, label);
}

/** A button that gives way to `done` once its action has gone through.
 * @param {string} label @param {string} done @param {() => Promise<unknown>} action */
export function onceButton(label, done, action, key = label) {
  async function act() {
    await action();
    button.replaceWith(el("span", { role: "status" }, done));
  }
  const button = actionButton(label, act, "", key);
  return button;
}

/**
 * Drawing anew drops the focus. It goes back to the same control, or one with the same `data-key` or link.
 * @param {Element} part @param {() => void} redraw
 */
export function keepingFocus(part, redraw) {
  const keyOf = (/** @type {Element} */ control) => control.getAttribute("data-key") ?? control.getAttribute("href");
  const focused = /** @type {HTMLElement | null} */ (part.querySelector(":focus"));
  redraw();
  if (!focused) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll("[data-key], [href]"));
  const same = focused.isConnected ? focused : [...controls].find((control) => keyOf(control) === keyOf(focused));
  same?.focus({ preventScroll: true });
}

/** Longer than the two taps of a double tap are apart. No new control takes a tap for this long. */
export const SETTLING = 450;

/** Controls that come to life once a finger has had time to lift. @param {Child[]} children @param {() => void} [then] */
export function settling(children, then) {
  const group = el("fieldset", { disabled: true }, children);
  pause(SETTLING).then(() => {
    group.disabled = false;
    then?.();
  });
  return group;
}

/**
 * Shows a dialog, and gives the place of the answer that closed it, or -1.
 * @param {string} title @param {Child[]} body @param {string[]} answers The last has the focus.
 * @param {AbortSignal} [signal] Closes it.
 * @returns {Promise<number>}
 */
export function ask(title, body, answers, signal) {
  const buttons = answers.map((label, value) =>
    el("button", { class: `button ${value ? "" : "primary"}`, value }, label),
  );
  const controls = settling([...body, el("p", { class: "actions" }, buttons)], () =>
    buttons.at(-1)?.focus({ preventScroll: true }),
  );
  const dialog = el(
    "dialog",
    { class: "panel", "aria-label": title },
    el("form", { method: "dialog" }, el("h2", {}, title), controls),
  );
  // Enter in a field gives the first answer, which is right only for a form that is filled in and sent.
  dialog.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && target instanceof HTMLInputElement && (target.readOnly || answers.length < 2))
      event.preventDefault();
  });
  document.getElementById("app")?.append(dialog);
  dialog.showModal();
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? Number(dialog.returnValue) : -1);
    }),
  );
}

/** Asks before something that cannot be undone. @param {string} action @param {string} outcome */
export const confirm = async (action, outcome) =>
  (await ask(action, [el("p", {}, outcome)], [action, t("cancel")])) === 0;

/** A button that asks first. @param {string} word The id of its label. @param {() => Promise<unknown>} action */
export const askingButton = (word, action, kind = "", outcome = t(`ask_${word}`)) =>
  actionButton(t(word), async () => (await confirm(t(word), outcome)) && action(), kind);

/** @param {unknown} error */
export function wordsFor(error) {
  if (error instanceof NoAnswer) return t("no_answer");
  if (error instanceof Refused && error.status === 401) return t("signed_out");
  if (error instanceof Refused && error.code === "version_mismatch") return t("moved_on");
  return error instanceof Error ? error.message : String(error);
}
