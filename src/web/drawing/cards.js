// Cards drawn in SVG, from their names alone.

import { svg } from "./dom.js";
import { t } from "../words/language.js";
import { cardName } from "../words/words.js";

const [RED, BLACK, GOLD, GREEN, BLUE, BROWN] = ["#c1272d", "#22252b", "#e3ae2f", "#2e7d3c", "#2660a4", "#7a4a21"];
const PAPER = "#fffaf0";

/** Each suit's ink, then its shapes in a box of 100 by 100. @type {Record<string, [string, ...[string, string][]]>} */
const SUITS = {
  hearts: [
    RED,
    [RED, "M50 94C20 68 4 50 4 31 4 15 16 7 28 7c10 0 18 6 22 16 4-10 12-16 22-16 12 0 24 8 24 24 0 19-16 37-46 63z"],
  ],
  diamonds: [RED, [RED, "M50 2Q68 28 88 50 68 72 50 98 32 72 12 50 32 28 50 2z"]],
  spades: [
    BLACK,
    [
      BLACK,
      "M50 3C26 28 7 41 7 59c0 20 27 25 39 8-1 14-5 22-12 30h32c-7-8-11-16-12-30 12 17 39 12 39-8C93 41 74 28 50 3z",
    ],
  ],
  clubs: [
    BLACK,
    [BLACK, "M38 43a21 21 0 1 1 24 0 21 21 0 1 1-8 27c1 12 5 20 12 27H34c7-7 11-15 12-27a21 21 0 1 1-8-27z"],
  ],
  leaves: [
    GREEN,
    [GREEN, "M50 2C34 24 9 34 9 58c0 20 24 28 38 16v24h6V74c14 12 38 4 38-16C91 34 66 24 50 2z"],
    ["#9ccc52", "M50 16v52c10 11 33 8 33-10 0-18-20-26-33-42z"],
  ],
  bells: [
    "#a86a00",
    [GREEN, "M40 14a10 10 0 1 1 20 0v8H40z"],
    [GOLD, "M50 14a39 39 0 1 0 .1 0z"],
    [RED, "M12 44q38 10 76 0l1 13q-39 11-78 0z"],
    [BROWN, "M47 78a6 6 0 1 1 6 0v14h-6z"],
  ],
  acorns: [
    BROWN,
    ["#d9822b", "M50 2C32 12 25 32 26 56h48C75 32 68 12 50 2z"],
    ["#f0b25a", "M50 12c-9 8-14 22-14 40h10c-1-14 0-28 4-40z"],
    [GREEN, "M18 52h64c1 18-12 29-28 31l3 15H45l1-15C30 81 17 70 18 52z"],
  ],
  coins: [
    "#a86a00",
    ["#b9831a", "M50 4a46 46 0 1 0 .1 0z"],
    ["#f2c84b", "M50 12a38 38 0 1 0 .1 0z"],
    [RED, "M50 22l6 14 14-6-6 14 14 6-14 6 6 14-14-6-6 14-6-14-14 6 6-14-14-6 14-6-6-14 14 6z"],
    [GOLD, "M50 42a8 8 0 1 0 .1 0z"],
  ],
  cups: [
    RED,
    [RED, "M16 10h68c0 28-12 42-28 47v22c10 2 17 7 20 17H24c3-10 10-15 20-17V57C28 52 16 38 16 10z"],
    [GOLD, "M13 5h74v11H13zM38 62h24v8H38zM22 91h56v7H22z"],
  ],
  swords: [
    BLUE,
    ["#5b93d1", "M50 0l11 16-2 52H41l-2-52z"],
    [BLUE, "M50 0l11 16-2 52h-9z"],
    [BROWN, "M45 72h10v20H45z"],
    [GOLD, "M22 63q28 6 56 0v10q-28 6-56 0zM50 86a7 7 0 1 0 .1 0z"],
  ],
  batons: [
    GREEN,
    [GREEN, "M34 16C32-4 70-4 68 16l-2 12 12-5 2 8-16 12-7 50c0 8-14 8-14 0l-3-32-15-9 3-8 10 4z"],
    ["#9ccc52", "M43 14c0-9 9-9 9 0l-2 74h-3z"],
  ],
};

/** Where the pips of each number go, as column and row. */
const PIPS = [
  "",
  "",
  "1,0 1,6",
  "1,0 1,3 1,6",
  "0,0 2,0 0,6 2,6",
  "0,0 2,0 1,3 0,6 2,6",
  "0,0 2,0 0,3 2,3 0,6 2,6",
  "0,0 2,0 1,1.5 0,3 2,3 0,6 2,6",
  "0,0 2,0 0,2 2,2 0,4 2,4 0,6 2,6",
  "0,0 2,0 0,2 2,2 1,3 0,4 2,4 0,6 2,6",
  "0,0 2,0 1,1 0,2 2,2 0,4 2,4 1,5 0,6 2,6",
];

const CROWN = "M36 58l-3-20 10 9 7-14 7 14 10-9-3 20z";
const CAP = "M34 60q3-16 18-16 14 0 15 14zM58 46q4-14 16-14-2 12-13 17z";
/** Each face card's index and headgear. @type {Record<string, [string, string]>} */
const FACES = {
  king: ["K", CROWN],
  rey: ["R", CROWN],
  queen: ["Q", "M36 59q-2-10 2-15 5 6 12-4 7 10 12 4 4 5 2 15z"],
  ober: ["O", "M31 60l7-4 2-17h20l2 17 7 4z"],
  unter: ["U", CAP],
  jack: ["J", CAP],
  sota: ["S", CAP],
  caballo: ["C", ""],
  joker: ["★", "M36 60q-2-14-14-12 10-14 22 2 0-14 6-20 6 6 6 20 12-16 22-2-12-2-14 12z"],
};
const HORSE = "M32 120q0-22 16-38-8 0-14 8l-10-7q8-22 22-30l2-11 8 9q24 14 20 69z";

/** @param {string} fill @param {string} d */
const shape = (fill, d) => svg("path", { fill, d });

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  const [, ...shapes] = SUITS[suit] ?? [];
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg(
    "g",
    { transform },
    shapes.map(([fill, d]) => shape(fill, d)),
  );
}

/** @param {string} rank @param {string} suit @param {string} ink */
function picture(rank, suit, ink) {
  const hat = FACES[rank]?.[1];
  if (hat === undefined) {
    const places =
      PIPS[Number(rank)]
        ?.split(" ")
        .filter(Boolean)
        .map((place) => place.split(",").map(Number)) ?? [];
    const size = places.length > 6 ? 22 : 28;
    return places.length
      ? places.map(([column, row]) => pip(suit, 43 + column * 16, 26 + row * 16.5, size))
      : [pip(suit, 54, 84, 64)];
  }
  const person = [
    shape(ink, "M24 120q0-32 26-36 26 4 26 36z"),
    shape(GOLD, "M38 87l12 14 12-14-12-4z"),
    shape("#f3cfa7", "M50 52a15 17 0 1 0 .1 0z"),
    shape(BLACK, "M44 66a2 2 0 1 0 .1 0zM56 66a2 2 0 1 0 .1 0zM45 77q5 5 10 0-5 2-10 0z"),
    shape(hat === CAP || rank === "ober" ? ink : GOLD, hat),
  ];
  const figure = hat ? person : [shape(ink, HORSE), shape("#fff", "M45 63a2.5 2.5 0 1 0 .1 0z")];
  // As on Hungarian cards, the unter has its suit below and the ober above.
  return [
    svg("g", { transform: "translate(4 4)" }, figure),
    rank === "unter" && svg("circle", { cx: 80, cy: 98, r: 17, fill: PAPER }),
    pip(suit, 80, rank === "unter" ? 98 : 22, 26),
    svg("text", { x: 54, y: 140, fill: ink, class: "caption" }, t(`rank_${rank}`)),
  ];
}

/** Draws the cards of a table's pack, which has its own names for them. @param {Parameters<typeof cardName>[1]} table */
export const facesOf = (table) => (/** @type {string} */ card) => cardFace(card, cardName(card, table));

/** @param {string} name @param {string} label */
function cardFace(name, label) {
  const [rank, suit = ""] = name.split("-");
  const ink = SUITS[suit]?.[0] ?? "#7b3fa0";
  return svg(
    "svg",
    { viewBox: "0 0 100 150", class: "card", role: "img", "data-card": name, "aria-label": label },
    svg("rect", { x: 1, y: 1, width: 98, height: 148, rx: 9, fill: PAPER, stroke: "#b9b09c" }),
    picture(rank, suit, ink),
    svg("text", { x: 17, y: 26, fill: ink, class: "index" }, FACES[rank]?.[0] ?? (rank === "ace" ? "A" : rank)),
    pip(suit, 16, 41, 17),
  );
}

export function cardBack() {
  return svg(
    "svg",
    { viewBox: "0 0 100 150", class: "card", "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 98, height: 148, rx: 9, fill: PAPER, stroke: "#b9b09c" }),
    svg("rect", { x: 7, y: 7, width: 86, height: 136, rx: 5, fill: "#8c2330" }),
    svg("path", {
      d: "M50 20l32 55-32 55-32-55zM50 42l19 33-19 33-19-33z",
      fill: "none",
      stroke: GOLD,
      "stroke-width": 2,
    }),
    shape(GOLD, "M50 63l7 12-7 12-7-12z"),
  );
}

/** @param {string} suit */
export const suitSign = (suit) =>
  svg("svg", { viewBox: "0 0 100 100", class: "sign", "aria-hidden": "true" }, pip(suit, 50, 50, 76));
