// Measures the built web page in headless Chromium: what the title needs, and the longest frames of a search.
// Run tests/browser/run first, which builds the page and installs what this needs.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, Visitor, openHost, routeOf } from "../../tests/browser/visitor.js";

const LEVELS = ["garden-8", "gearworks-7", "belfry-7"];
const FRAMES = 240;

/** @param {string} what @param {number[]} frames In milliseconds. */
function report(what, frames) {
  const sorted = frames.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms`);
}

/** Chooses a row, and times the frames that follow. @param {Visitor} tab @param {string} label @returns {Promise<number[]>} */
async function framesAfter(tab, label) {
  await tab.moveTo(label);
  await tab.page.keyboard.press("Enter");
  const frames = [];
  // One at a time, so that the software renderer's queue is not timed.
  while (frames.length < FRAMES) {
    frames.push(...(await tab.wait(1, 1)));
    await tab.page.evaluate(() => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)));
  }
  return frames;
}

const host = await openHost();
for (const level of LEVELS) {
  const context = await host.browser.newContext({ viewport: { width: 640, height: 360 } });
  const tab = await (await Visitor.inTab(context)).open(host.address);
  if (level === LEVELS[0]) {
    await tab.page.waitForLoadState("networkidle");
    console.log(`The title, with its music: ${host.served.reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
  }
  await tab.drop("level.tmx", await readFile(join(ROOT, `levels/${level}.tmx`), "utf8"));
  await tab.press("Escape");
  await tab.choose("Assists");
  report(`${level}, Show me the way`, await framesAfter(tab, "Show me the way"));

  await tab.open(host.address);
  const route = await readFile(join(ROOT, `levels/${level}.replay`), "utf8");
  await tab.drop("run.replay", route.replace(`${level}.tmx`, level));
  await tab.wait((await routeOf(level)).reduce((sum, [ticks]) => sum + ticks, 300));
  report(`${level}, Input windows`, await framesAfter(tab, "Input windows"));
  await context.close();
}
await host.close();
