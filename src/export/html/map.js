// @ts-check
// Moves and zooms the map. A page's own script follows it.
"use strict";

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const map = byId("map");
let picture = /** @type {SVGSVGElement} */ (map.firstElementChild);
const scaleNow = () => picture.width.baseVal.value / picture.viewBox.baseVal.width;

/** Scrolls the frame alone, never the page. @type {(frame: Element, element: Element) => void} */
function reveal(frame, element) {
  const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
  const dx = inner.x + inner.width / 2 - outer.x - outer.width / 2;
  const dy = inner.y + inner.height / 2 - outer.y - outer.height / 2;
  frame.scrollBy(Math.abs(dx) > outer.width / 3 ? dx : 0, Math.abs(dy) > outer.height / 3 ? dy : 0);
}

/** Keeps the middle of the view where it is. @type {(wanted: number) => void} */
function zoom(wanted) {
  const region = picture.viewBox.baseVal;
  const least = Math.min(map.clientWidth / region.width, (map.clientHeight - 1) / region.height);
  const x = (map.scrollLeft + map.clientWidth / 2) / map.scrollWidth;
  const y = (map.scrollTop + map.clientHeight / 2) / map.scrollHeight;
  map.style.height = map.offsetHeight + "px";
  const scale = Math.min(Math.max(wanted, least), 12);
  picture.setAttribute("width", String(region.width * scale));
  picture.setAttribute("height", String(region.height * scale));
  picture.style.setProperty("--scale", String(scale));
  map.scrollTo(x * map.scrollWidth - map.clientWidth / 2, y * map.scrollHeight - map.clientHeight / 2);
}

map.addEventListener("pointermove", (event) => {
  if (event.buttons === 1 && event.pointerType === "mouse") map.scrollBy(-event.movementX, -event.movementY);
});
byId("in").addEventListener("click", () => zoom(scaleNow() * 1.5));
byId("out").addEventListener("click", () => zoom(scaleNow() / 1.5));
byId("fit").addEventListener("click", () => zoom(0));
byId("zoom").hidden = false;
map.classList.add("live");

