// Makes cards travel, although the table is drawn anew each time.

const TRAVEL = { duration: 320, easing: "ease-out" };

/** @param {Element} table */
const cardsOn = (table) => [.../** @type {NodeListOf<SVGElement>} */ (table.querySelectorAll("[data-card]"))];

/**
 * Runs `redraw`, and moves each card from where it was to where it is.
 * @param {Element} table @param {() => void} redraw
 * @param {string} [origin] A selector of where cards come from that were not to be seen before.
 */
export function moveCards(table, redraw, origin) {
  const before = cardsOn(table).map((card) => ({ name: card.dataset.card, place: card.getBoundingClientRect() }));
  redraw();
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  for (const card of cardsOn(table)) {
    const twin = before.findIndex(({ name }) => name === card.dataset.card);
    const from =
      twin < 0 ? origin && table.querySelector(origin)?.getBoundingClientRect() : before.splice(twin, 1)[0].place;
    const to = card.getBoundingClientRect();
    if (from && Math.hypot(from.x - to.x, from.y - to.y) > 2)
      card.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, TRAVEL);
  }
}
