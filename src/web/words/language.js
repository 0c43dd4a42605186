// Which language the page speaks.

import { words as en } from "./en.js";
import { words as es } from "./es.js";
import { words as hu } from "./hu.js";

/** @type {Record<string, Record<string, string>>} */
export const LANGUAGES = { en, hu, es };

/** The console shares these words, and is in English only. */
const isEnglishOnly = document.documentElement.hasAttribute("data-english-only");
const preferred = isEnglishOnly ? [] : [localStorage.getItem("talon-language") ?? "", ...navigator.languages];
export const language = preferred.map((tag) => tag.split("-")[0]).find((tag) => tag in LANGUAGES) ?? "en";

/** @param {string} tag */
export function switchTo(tag) {
  localStorage.setItem("talon-language", tag);
  location.reload();
}

const spoken = { ...LANGUAGES[language] };

/** @param {typeof LANGUAGES} words A game's own. */
export const addWords = (words) => Object.assign(spoken, words[language]);

/** @param {string} key */
export const hasWords = (key) => key in spoken;

/** The text for `key`, with `values` in its braces. @param {string} key @param {object} [values] */
export function t(key, values = {}) {
  if (!hasWords(key)) console.error(`There are no words for ${key}`);
  return (spoken[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(Reflect.get(values, name)));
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
