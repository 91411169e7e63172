// @ts-check
// What the page itself has to tell the player.

/** @param {string} selector @returns {HTMLElement} */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const link = /** @type {HTMLInputElement} */ (element("#notice input"));

/** Covers the game, which cannot go on. The first cause stays. @param {string} words */
export function fail(words) {
  element("#failure").textContent ||= words;
  element("#progress").hidden = true;
  element("#cover").hidden = false;
}

/** Play goes on under it. @param {string} words @param {string} [toCopy] */
export function tell(words, toCopy = "") {
  element("#notice span").textContent = words;
  element("#notice").hidden = false;
  link.hidden = !toCopy;
  link.value = toCopy;
}

/** For a screen reader. The game's icons, which are private letters, are left out. @param {string[]} parts */
export function caption(parts) {
  if (element("#caption").lang !== parts[3]) element("#caption").lang = parts[3];
  [...element("#caption").children].forEach((line, at) => {
    const words = parts[at].replace(/\p{Private_Use}/gu, "").trim();
    if (line.textContent !== words) line.textContent = words;
  });
}

link.addEventListener("focus", () => link.select());
element("#notice button").addEventListener("click", () => {
  element("#notice").hidden = true;
  element("canvas").focus();
});
