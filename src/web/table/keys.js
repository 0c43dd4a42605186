// Playing by keyboard.

import { keepingFocus } from "../drawing/dom.js";

/** Only someone who uses the keys needs the focus put on a card, which raises it. */
let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), true);
addEventListener("pointerdown", () => (usesKeys = false), true);

/** @param {Element} felt @returns {HTMLButtonElement[]} */
const tappable = (felt, within = "") => [
  .../** @type {NodeListOf<HTMLButtonElement>} */ (felt.querySelectorAll(`${within} button:enabled`)),
];

/** @param {Element} felt @param {string[]} parts */
export function focusFirstIn(felt, parts) {
  if (usesKeys) parts.flatMap((part) => tappable(felt, part))[0]?.focus({ preventScroll: true });
}

/** The focus goes back to the same control, or else to the first ordinary move. @param {Element} felt @param {() => void} redraw */
export function redrawFelt(felt, redraw) {
  keepingFocus(felt, redraw);
  if (document.activeElement === document.body) focusFirstIn(felt, [".hand", ".centre", ".actions"]);
}

/** The arrow keys go round the table's controls. @param {HTMLElement} felt */
export function followArrows(felt) {
  felt.addEventListener("keydown", ({ key, target }) => {
    const [step, buttons] = [{ ArrowLeft: -1, ArrowRight: 1 }[key], tappable(felt)];
    if (step && target instanceof HTMLButtonElement)
      buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  });
}
