// @ts-check
// Joins the map, the timeline and the tables. It writes only text and numbers into the page.
"use strict";

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const map = byId("map");
const picture = /** @type {SVGSVGElement} */ (map.firstElementChild);
const region = picture.viewBox.baseVal;
const path = (picture.dataset.path ?? "").split(" ");
let scale = picture.width.baseVal.value / region.width;
let chosen = -1;

/** Each input's elements. @type {Element[][]} */
const places = [];
for (const element of document.querySelectorAll("[data-input]")) {
  (places[Number(element.getAttribute("data-input"))] ??= []).push(element);
}

/** @type {(event: Event) => number} */
const inputAt = (event) =>
  Number(/** @type {Element} */ (event.target).closest("[data-input]")?.getAttribute("data-input") ?? -1);

/** @type {(name: string, input: number) => void} */
function moveClass(name, input) {
  document.querySelectorAll("." + name).forEach((element) => element.classList.remove(name));
  places[input]?.forEach((element) => element.classList.add(name));
}

/** Tells of an input, and draws its window along her path. @type {(input: number) => void} */
function describe(input) {
  const pin = byId("m" + input);
  if (!pin) return;
  const [name, verdict, ...rest] = (pin.firstElementChild?.textContent ?? "").split(/\.(?: |$)/);
  const heading = Object.assign(document.createElement("b"), { textContent: verdict });
  byId("detail").replaceChildren(heading, [name, ...rest].join(". "));
  const [from, to] = (pin.dataset.stretch ?? "").split(" ").map(Number);
  byId("stretch").setAttribute("d", `M${path[from]} ${path.slice(from, to).join(" ")}`);
  for (const id of ["detail", "stretch"]) byId(id).setAttribute("class", pin.classList[0]);
}

/** Scrolls the frame alone, never the page. @type {(frame: Element, element: Element) => void} */
function reveal(frame, element) {
  const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
  const dx = inner.x + inner.width / 2 - outer.x - outer.width / 2;
  const dy = inner.y + inner.height / 2 - outer.y - outer.height / 2;
  frame.scrollBy(Math.abs(dx) > outer.width / 3 ? dx : 0, Math.abs(dy) > outer.height / 3 ? dy : 0);
}

/** @type {(input: number) => void} */
function choose(input) {
  if (!places[input]) return;
  chosen = input;
  moveClass("chosen", input);
  describe(input);
  reveal(map, byId("m" + input));
  reveal(byId("timeline"), byId("t" + input));
  const row = document.querySelector(".tightest .chosen");
  if (row && !row.matches(":hover")) reveal(/** @type {Element} */ (row.closest(".scroll")), row);
}

/** Keeps the middle of the view where it is. @type {(wanted: number) => void} */
function zoom(wanted) {
  const least = Math.min(map.clientWidth / region.width, (map.clientHeight - 1) / region.height);
  const x = (map.scrollLeft + map.clientWidth / 2) / map.scrollWidth;
  const y = (map.scrollTop + map.clientHeight / 2) / map.scrollHeight;
  map.style.height = map.offsetHeight + "px";
  scale = Math.min(Math.max(wanted, least), 12);
  picture.setAttribute("width", String(region.width * scale));
  picture.setAttribute("height", String(region.height * scale));
  picture.style.setProperty("--scale", String(scale));
  map.scrollTo(x * map.scrollWidth - map.clientWidth / 2, y * map.scrollHeight - map.clientHeight / 2);
}

document.addEventListener("pointerover", (event) => {
  const input = inputAt(event);
  moveClass("lit", input);
  describe(input < 0 ? chosen : input);
});
document.addEventListener("click", (event) => {
  if (inputAt(event) < 0) return;
  event.preventDefault();
  choose(inputAt(event));
  map.scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  choose(chosen + step);
});
map.addEventListener("pointermove", (event) => {
  if (event.buttons === 1 && event.pointerType === "mouse") map.scrollBy(-event.movementX, -event.movementY);
});
byId("in").addEventListener("click", () => zoom(scale * 1.5));
byId("out").addEventListener("click", () => zoom(scale / 1.5));
byId("fit").addEventListener("click", () => zoom(0));
byId("zoom").hidden = false;
map.classList.add("live");

const first = document.querySelector("[data-input]:target") ?? document.querySelector(".tightest [data-input]");
choose(Number(first?.getAttribute("data-input") ?? 0));
