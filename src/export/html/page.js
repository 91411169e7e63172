// Joins the map, the timeline and the tables. It writes only text and numbers into the page.

const path = (picture.dataset.path ?? "").split(" ");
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

const first = document.querySelector("[data-input]:target") ?? document.querySelector(".tightest [data-input]");
choose(Number(first?.getAttribute("data-input") ?? 0));
