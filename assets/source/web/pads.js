// @ts-check
// Gamepads, and thumb controls for a touch screen, as one pad with the standard mapping.

import { element } from "./notices.js";

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15].map((button) => 1 << button);
/** In pixels from the middle of the steering pad. Up and down need more, so that running does not drop her. */
const [SIDE_REACH, UPRIGHT_REACH] = [12, 30];

/** @type {Map<number, {control: HTMLElement, buttons: number}>} By finger. */
const fingers = new Map();
/** Presses that the game has not seen yet, so that a tap between two frames still counts. */
let unseen = 0;

/** @returns {Gamepad[]} */
function pads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // Forbidden in some frames, and on some plain http pages.
  }
}

/** @param {HTMLElement} control @param {PointerEvent} event @returns {number} */
function buttonsAt(control, event) {
  if (control.dataset.button) return 1 << Number(control.dataset.button);
  const box = control.getBoundingClientRect();
  const [x, y] = [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
  if (Math.abs(y) > Math.max(UPRIGHT_REACH, 1.5 * Math.abs(x))) return y < 0 ? UP : DOWN;
  return Math.abs(x) < SIDE_REACH ? 0 : x < 0 ? LEFT : RIGHT;
}

/** @param {HTMLElement} control */
function listenTo(control) {
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.type === "pointermove" && !fingers.has(event.pointerId)) return;
    const buttons = buttonsAt(control, event);
    unseen |= buttons & ~(fingers.get(event.pointerId)?.buttons ?? 0);
    fingers.set(event.pointerId, { control, buttons });
    control.classList.add("held");
    event.preventDefault();
  };
  /** @param {PointerEvent} event */
  const lift = (event) => {
    fingers.delete(event.pointerId);
    control.classList.toggle("held", [...fingers.values()].some((finger) => finger.control === control));
  };
  control.onpointerdown = (event) => (control.setPointerCapture(event.pointerId), follow(event));
  control.onpointermove = follow;
  control.onpointerup = control.onpointercancel = lift;
  control.oncontextmenu = (event) => event.preventDefault();
}

/** They are shown while touch is what is being used. */
export function addThumbControls() {
  const thumbs = element("#thumbs");
  [...thumbs.children].forEach((control) => listenTo(/** @type {HTMLElement} */ (control)));
  thumbs.hidden = !matchMedia("(pointer: coarse)").matches;
  addEventListener("touchend", () => (thumbs.hidden = false), true);
  addEventListener("keydown", () => (thumbs.hidden = true), true);
}

/** @returns {number} A bit for each button that is held. */
export function buttons() {
  const real = pads().flatMap((pad) => pad.buttons.slice(0, 16).map((button, bit) => Number(button.pressed) << bit));
  if (real.some(Boolean)) element("#thumbs").hidden = true;
  const held = [...real, ...[...fingers.values()].map((finger) => finger.buttons), unseen];
  unseen = 0;
  return held.reduce((all, some) => all | some);
}

/** That of whichever pad leans most. @param {number} index @returns {number} */
export function axis(index) {
  const leans = pads().map((pad) => pad.axes[index] ?? 0);
  return leans.reduce((most, lean) => (Math.abs(lean) > Math.abs(most) ? lean : most), 0);
}

/** @returns {number} */
export const count = () => pads().length;

/** @param {number} strength */
export function rumble(strength) {
  for (const pad of pads()) {
    pad.vibrationActuator?.playEffect("dual-rumble", { duration: 120, strongMagnitude: strength }).catch(() => {});
  }
}
