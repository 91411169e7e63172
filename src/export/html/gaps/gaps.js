// Joins the graphs, the maps and the tables. It writes only text and numbers into the page.

/** @typedef {{ leg: Leg, way: number, ticks: number[] }} Meeting */
/** @typedef {{ map: SVGSVGElement, graph: Element, start: number[], before: number, meetings: Meeting[], paths?: number[][][] }} Leg */

/** @type {(text: string | null, between?: string) => number[]} */
const numbers = (text, between = " ") => (text ?? "").trim().split(between).map(Number);
const whole = document.querySelector(".graph.whole");

/** @type {Leg[]} */
const legs = [];
let wholeWay = 0;
for (const graph of document.querySelectorAll("[data-meetings]")) {
  const map = /** @type {SVGSVGElement} */ (document.querySelector("#map" + legs.length));
  /** @type {Leg} */
  const leg = { map, graph, start: numbers(graph.getAttribute("data-start")), before: wholeWay, meetings: [] };
  for (const meeting of (graph.getAttribute("data-meetings") ?? "").trim().split(" ")) {
    const [way, ...ticks] = numbers(meeting, ",");
    leg.meetings.push({ leg, way, ticks });
  }
  wholeWay += lengthOf(leg);
  legs.push(leg);
}
let shown = legs[0];

/** @param {Leg} leg */
function lengthOf(leg) {
  return leg.meetings[leg.meetings.length - 1].way;
}

/** Each run's feet after each tick, read from its lines when they are first needed. @param {Leg} leg */
function pathsOf(leg) {
  return (leg.paths ??= [...leg.map.querySelectorAll(".lines")].map((lines) => {
    /** @type {number[][]} */
    const path = [];
    for (const line of lines.querySelectorAll(".line")) {
      const first = Number(line.getAttribute("data-tick"));
      const points = (line.getAttribute("d") ?? "").slice(1).trim().split(" ");
      points.forEach((point, at) => (path[first + at] = numbers(point, ",")));
    }
    return path;
  }));
}

/** @type {<T>(things: T[], cost: (thing: T) => number) => T} */
const cheapest = (things, cost) => things.reduce((best, thing) => (cost(thing) < cost(best) ? thing : best));

/** @param {number} ticks */
const clock = (ticks) => `${Math.floor(ticks / 3600)}:${((ticks % 3600) / 60).toFixed(3).padStart(6, "0")}`;

/** @param {Leg} leg */
function show(leg) {
  for (const other of legs) for (const part of [other.map, other.graph]) part.classList.toggle("shown", other === leg);
  [shown, picture] = [leg, leg.map];
}

/** Sets a rectangle of each graph to a part of the way. @type {(name: string, leg: Leg, from: number, to: number) => void} */
function cover(name, leg, from, to) {
  for (const graph of document.querySelectorAll(".graph")) {
    const [left, right] = numbers(graph.getAttribute("data-plot"));
    const [before, length] = graph === whole ? [leg.before, wholeWay] : [0, lengthOf(leg)];
    const [x, end] = [from, to].map((way) => left + ((right - left) * (before + way)) / Math.max(length, 1));
    const rectangle = graph.querySelector(name);
    rectangle?.setAttribute("x", String(x - 0.75));
    rectangle?.setAttribute("width", String(graph === whole || graph === leg.graph ? end - x + 1.5 : 0));
  }
}

/** @type {(heading: string, rest: string) => void} */
function tell(heading, rest) {
  byId("detail").replaceChildren(Object.assign(document.createElement("b"), { textContent: heading }), rest);
}

/** Puts both runners at a meeting, and tells the gap there. @type {(meeting: Meeting, scrolls: boolean) => void} */
function point({ leg, way, ticks }, scrolls) {
  show(leg);
  cover(".cursor", leg, way, way);
  const runners = leg.map.querySelectorAll(".runner");
  runners.forEach((runner, side) => {
    const [x, y] = pathsOf(leg)[side][ticks[side]];
    runner.setAttribute("cx", String(x));
    runner.setAttribute("cy", String(y));
  });
  if (scrolls) reveal(map, runners[0]);
  const [a, b] = ticks.map((tick, side) => leg.start[side] + tick);
  const lead = `${a < b ? "A" : "B"} is ${(Math.abs(b - a) / 60).toFixed(3)} s ahead`;
  const [x, y] = pathsOf(leg)[0][ticks[0]].map((pixels) => (pixels / 8).toFixed(0));
  tell(a === b ? "They are level" : lead, `At tile ${x}, ${y}, which A reaches at ${clock(a)} and B at ${clock(b)}.`);
}

/** Shows the span of both runs that a row, a card or a pin stands for. @param {Element} element */
function choose(element) {
  const span = element.getAttribute("data-span");
  const [at, ...ends] = numbers(span);
  const leg = legs[at];
  for (const other of document.querySelectorAll("[data-span]")) {
    other.classList.toggle("chosen", other.getAttribute("data-span") === span);
  }
  for (const line of document.querySelectorAll(".chosen-line")) line.removeAttribute("d");
  leg.map.querySelectorAll(".chosen-line").forEach((line, side) => {
    const points = pathsOf(leg)[side].slice(ends[side], ends[side + 2] + 1);
    // She never moves a tile in a tick, but for a respawn.
    const isCut = (/** @type {number} */ at) => at === 0 || Math.hypot(...[0, 1].map((axis) => points[at][axis] - points[at - 1][axis])) > 8;
    line.setAttribute("d", points.map((point, at) => (isCut(at) ? "M" : "L") + point).join("") + "h0");
  });
  const [from, to] = [0, 2].map((end) => cheapest(leg.meetings, (it) => Math.abs(it.ticks[0] - ends[end]) + Math.abs(it.ticks[1] - ends[end + 1])));
  point(from, false);
  cover(".band", leg, from.way, to.way);
  const [a, b] = [0, 1].map((side) => ends[side + 2] - ends[side]);
  reveal(map, leg.map.querySelectorAll(".chosen-line")[a > b ? 0 : 1]);
  const gain = `${a < b ? "A" : "B"} gains ${(Math.abs(b - a) / 60).toFixed(3)} s here`;
  tell(a === b ? "Neither gains here" : gain, `It takes A ${clock(a)} and B ${clock(b)}.`);
}

/** Where a pointer is, in a picture's own units. @type {(event: PointerEvent, picture: Element) => DOMPoint} */
const within = (event, picture) =>
  new DOMPoint(event.clientX, event.clientY).matrixTransform(/** @type {SVGSVGElement} */ (picture).getScreenCTM()?.inverse());

document.addEventListener("pointermove", (event) => {
  const target = /** @type {Element} */ (event.target);
  const graph = target.closest(".graph");
  if (graph) {
    const [left, right] = numbers(graph.getAttribute("data-plot"));
    const share = (within(event, graph).x - left) / (right - left);
    const leg = graph === whole ? (legs.findLast((it) => it.before <= share * wholeWay) ?? legs[0]) : shown;
    const way = graph === whole ? share * wholeWay - leg.before : share * lengthOf(leg);
    point(cheapest(leg.meetings, (it) => Math.abs(it.way - way)), true);
  } else if (shown.map.contains(target) && event.buttons === 0) {
    const [{ x, y }, path] = [within(event, shown.map), pathsOf(shown)[0]];
    point(cheapest(shown.meetings, ({ ticks }) => Math.hypot(path[ticks[0]][0] - x, path[ticks[0]][1] - y)), false);
  }
});

/** @param {Event} event */
function follow(event) {
  const element = /** @type {Element} */ (event.target).closest("[data-span]");
  if (!element) return;
  choose(element);
  map.scrollIntoView({ block: "nearest" });
}
document.addEventListener("click", follow);
document.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));

show(shown);
const worst = document.querySelector("article");
if (worst) choose(worst);
