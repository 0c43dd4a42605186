// Parts of a screen that come from the server. One that fails says so, and keeps what it showed.

import { actionButton, el, keepingFocus, pause, wordsFor } from "./dom.js";
import { t } from "../words/language.js";

/** @import { Child } from "./dom.js" */

/** The most that the server gives in one page. */
const LARGEST_PAGE = 100;

/** @param {unknown} error @param {() => Promise<unknown>} again */
export const failure = (error, again) =>
  el(
    "p",
    { class: "panel actions failure", role: "alert" },
    el("span", {}, wordsFor(error)),
    actionButton(t("try_again"), again),
  );

/** @template Data */
export class Part {
  #content = el("div", { class: "part" });
  #trouble = el("div", { class: "part" });
  element = el("div", { class: "part" }, this.#trouble, this.#content);
  /** @type {Data | undefined} */
  shown;
  #loads = 0;

  /** @param {() => Promise<Data>} load @param {(data: Data) => Child[]} draw */
  constructor(load, draw) {
    this.load = load;
    this.draw = draw;
  }

  refresh = async () => {
    const number = ++this.#loads;
    try {
      const data = await this.load();
      if (number !== this.#loads) return;
      this.#trouble.replaceChildren();
      // Drawing the same again would lose a screen reader's place.
      if (JSON.stringify(data) === JSON.stringify(this.shown)) return;
      this.shown = data;
      keepingFocus(this.#content, () => this.#content.replaceChildren(...el("div", {}, this.draw(data)).childNodes));
    } catch (error) {
      // The same message stays put, so that it is read out once and its button can be tapped.
      if (number === this.#loads && !this.#trouble.textContent?.startsWith(wordsFor(error)))
        this.#trouble.replaceChildren(failure(error, this.refresh));
    }
  };
}

/**
 * The start of a list that comes in pages, with a button that shows twice as much.
 * @template Page, Item
 * @param {number} wanted How many to show at first.
 * @param {(query: { cursor?: string, limit: number }) => Promise<Page & { next_cursor?: string | null }>} loadPage
 * @param {(page: Page) => Item[]} itemsOf
 * @param {(items: Item[], more: Child) => Child[]} draw
 */
export function pagedPart(wanted, loadPage, itemsOf, draw) {
  async function load() {
    /** @type {Item[]} */
    const items = [];
    /** @type {string | undefined} */
    let cursor;
    do {
      const page = await loadPage({ cursor, limit: Math.min(LARGEST_PAGE, wanted - items.length) });
      items.push(...itemsOf(page));
      cursor = page.next_cursor ?? undefined;
    } while (cursor && items.length < wanted);
    return { items, hasMore: Boolean(cursor) };
  }
  const more = actionButton(t("more"), () => {
    wanted *= 2;
    return part.refresh();
  });
  /** @type {Part<{ items: Item[], hasMore: boolean }>} */
  const part = new Part(load, ({ items, hasMore }) => draw(items, hasMore && el("p", { class: "actions" }, more)));
  return part;
}

/** Loads them, but lets the screen be shown without any that are slow. @param {{ refresh(): Promise<void> }[]} parts */
export const loadParts = (parts) => Promise.race([Promise.all(parts.map((part) => part.refresh())), pause(1500)]);

/** A panel with a heading, or nothing if it has no rows. @param {string} title @param {Child[]} rows @param {Child} [more] */
export const listPanel = (title, rows, more) =>
  rows.length > 0 && el("section", { class: "panel rows" }, el("h2", {}, title), rows, more);

/** A row of such a panel that leads somewhere. @param {string} href @param {Child} name @param {Child} figure @param {Child[]} details */
export const linkRow = (href, name, figure, details) =>
  el(
    "a",
    { href, class: "row" },
    el("bdi", {}, name),
    el("b", {}, figure),
    el("small", {}, details.filter(Boolean).join(" · ")),
  );
