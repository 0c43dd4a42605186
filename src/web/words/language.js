// Which language the page speaks.

import { WORDS } from "talon-words";
import { isStorageBlocked, store } from "../storage.js";

export const LANGUAGES = Object.keys(WORDS);

/** The console shares these words, and is in English only. */
const isEnglishOnly = document.documentElement.hasAttribute("data-english-only");
const chosen = store.getItem("talon-language") ?? new URLSearchParams(location.search).get("language") ?? "";
const preferred = isEnglishOnly ? [] : [chosen, ...navigator.languages];
export const language = preferred.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** @param {string} tag */
export function switchTo(tag) {
  store.setItem("talon-language", tag);
  if (isStorageBlocked) location.search = `language=${tag}`;
  else location.reload();
}

const plurals = new Intl.PluralRules(language);

/** As Fluent does: by the value itself, or else by its plural form, or else the default.
 * @param {unknown} value @param {Record<string, string>} variants */
const choose = (value, variants) => variants[String(value)] ?? variants[plurals.select(Number(value))] ?? variants["*"];

/** @param {string} id */
export const hasWords = (id) => Object.hasOwn(WORDS[language], id);

/** The message of that id in the Fluent files, with `values` for its variables. @param {string} id @param {object} [values] */
export function t(id, values = {}) {
  if (hasWords(id)) return WORDS[language][id](values, choose);
  console.error(`There are no words for ${id}`);
  return id;
}

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = Object.entries({ day: 86400, hour: 3600, minute: 60 }).find(
    ([, size]) => seconds % size === 0,
  ) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

/** @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString(language, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {number} number */
export const decimal = (number) => number.toLocaleString(language, { maximumFractionDigits: 2 });
