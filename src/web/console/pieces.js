// What the console's screens are made of.

import { actionButton, ask, el } from "../drawing/dom.js";
import { field } from "../drawing/forms.js";
import { pagedPart, Part } from "../drawing/parts.js";
import { access } from "./session.js";

/** @import { Child } from "../drawing/dom.js" */

const FIRST_ROWS = 20;

/** @param {string | null | undefined} time */
export const when = (time) =>
  time
    ? el(
        "time",
        { datetime: time },
        new Date(time).toLocaleString("en-GB", {
          day: "numeric",
          month: "short",
          year: "numeric",
          hour: "2-digit",
          minute: "2-digit",
          timeZoneName: "short",
        }),
      )
    : "never";

/** Such as `by_operator`, as words. @param {string} name */
export const plain = (name) => name.replaceAll("_", " ");

/** @param {string} id @param {string | null | undefined} name */
export const playerLink = (id, name) => el("a", { href: `#player=${id}` }, el("bdi", {}, name ?? id));

/** @param {string} title @param {(Child | Child[])[]} children */
export const panel = (title, ...children) => el("section", { class: "panel" }, el("h2", {}, title), ...children);

/** @param {Child} title @param {(Child | Child[])[]} children */
export const headPanel = (title, ...children) => el("section", { class: "panel" }, el("h1", {}, title), ...children);

/** @param {(Child | Child[])[]} children */
export const screen = (...children) => el("div", { class: "column" }, ...children);

/** Those without a value are left out. @param {Record<string, Child | Child[]>} byName */
export const facts = (byName) =>
  el(
    "dl",
    { class: "facts" },
    Object.entries(byName).flatMap(([name, value]) =>
      value || value === 0 ? [el("dt", {}, name), el("dd", {}, value)] : [],
    ),
  );

/**
 * @template Item
 * @param {string} title @param {Item[]} items @param {Record<string, (item: Item) => Child | Child[]>} columns
 */
export function table(title, items, columns) {
  if (items.length === 0) return el("p", { class: "quiet" }, "None.");
  const head = el(
    "tr",
    {},
    Object.keys(columns).map((name) => el("th", {}, name)),
  );
  const rows = items.map((item) =>
    el(
      "tr",
      {},
      Object.values(columns).map((cell) => el("td", {}, cell(item))),
    ),
  );
  const frame = { class: "scrolls", tabindex: 0, role: "group", "aria-label": title };
  return el("div", frame, el("table", { class: "listing" }, head, rows));
}

/**
 * A table that comes in pages, once it has been read.
 * @template Item
 * @param {string} title
 * @param {(query: { cursor?: string, limit: number }) => Promise<{ items: Item[], next_cursor?: string | null }>} loadPage
 * @param {Record<string, (item: Item) => Child | Child[]>} columns
 */
export async function listing(title, loadPage, columns) {
  const part = pagedPart(
    FIRST_ROWS,
    loadPage,
    (page) => page.items,
    (items, more) => [panel(title, table(title, items, columns), more)],
  );
  await part.refresh();
  return part.element;
}

/** A part of a screen that is read again every few seconds.
 * @template Data @param {() => Promise<Data>} load @param {(data: Data) => Child[]} draw @param {AbortSignal} signal */
export async function live(load, draw, signal) {
  const part = new Part(load, draw);
  await part.refresh();
  const timer = setInterval(() => document.hidden || part.refresh(), 10_000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return part.element;
}

/** Has the screen read again. */
export const reload = () => void dispatchEvent(new Event("reload"));

/**
 * A button that says what will happen, and asks first. Staff who may only read do not get it.
 * @param {string} label @param {string} outcome @param {() => Promise<unknown>} action @param {Child[]} [fields]
 */
export const deed = (label, outcome, action, fields = []) =>
  access.may_act &&
  actionButton(label, async () => {
    if ((await ask(label, [el("p", {}, outcome), ...fields], [label, "Cancel"])) !== 0) return;
    await action();
    reload();
  });

/**
 * The same, with a note that is kept with the action.
 * @param {string} label @param {string} outcome @param {(note: string) => Promise<unknown>} action @param {Child[]} [fields]
 */
export function notedDeed(label, outcome, action, fields = []) {
  const note = el("input", { maxlength: 500 });
  return deed(label, outcome, () => action(note.value), [...fields, field("Note, for the record", note)]);
}

/** @param {string} title @param {string} advice @param {string} secret */
export const showSecret = (title, advice, secret) =>
  ask(title, [el("p", { class: "secret" }, secret), el("p", {}, advice)], ["Done"]);
