// Serves the built page on this computer, and visits it as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SITE = process.env.SITE ?? join(ROOT, "target/web");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const FLAGS =
  "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync " +
  "--use-angle=swiftshader --enable-unsafe-swiftshader";
const KEYS = { L: "ArrowLeft", R: "ArrowRight", D: "ArrowDown", J: "Space" };

export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** A plain host, with the game in a folder: it compresses nothing, and sends no special header. */
export async function openHost() {
  const served = [];
  const server = createServer(async (request, response) => {
    const name = request.url.replace("/game/", "") || "index.html";
    const content = await readFile(join(SITE, name)).catch(() => null);
    served.push({ name, bytes: content?.length ?? 0 });
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS.split(" ") });
  const close = async () => (await browser.close(), server.close());
  return { address: `http://127.0.0.1:${server.address().port}/game/`, browser, served, close };
}

/**
 * Runs in the page. Frames come only from `advance`, so that a slow machine plays as a fast one does.
 * Within a frame time runs on, since a search watches it.
 */
function takeTheClock() {
  const realTime = performance.now.bind(performance);
  let [time, began, waiting] = [0, null, []];
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  performance.now = () => (began === null ? ((began = realTime()), time) : time + realTime() - began);
  /** Gives how many milliseconds each frame took. */
  window.advance = (ticks, ticksAFrame) => {
    const lengths = [];
    for (; ticks > 0; ticks -= ticksAFrame) {
      // A hair more, so that rounding never holds a tick back.
      [time, began] = [time + (Math.min(ticks, ticksAFrame) * 1000) / 60 + 0.001, null];
      const start = realTime();
      waiting.splice(0).forEach((frame) => frame(time));
      lengths.push(realTime() - start);
    }
    return lengths;
  };
}

/** Each is a number of ticks and the buttons held for them. */
export async function routeOf(level) {
  const lines = (await readFile(join(ROOT, `levels/${level}.replay`), "utf8")).match(/^\d+(,\w)*$/gm);
  return lines.map((line) => line.split(",")).map(([ticks, ...buttons]) => [Number(ticks), buttons]);
}

/** @param {Record<string, string | Buffer>} files @returns {Buffer} */
export function zipOf(files) {
  const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  let [entries, list] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, content] of Object.entries(files)) {
    // A gzip file is a header, the deflated data, its checksum and its size.
    const [name, gzip] = [Buffer.from(path), gzipSync(content)];
    const [data, checksum, size] = [gzip.subarray(10, -8), gzip.subarray(-8, -4), gzip.subarray(-4)];
    const fields = [shorts(20, 0, 8, 0, 0), checksum, longs(data.length), size, shorts(name.length, 0)];
    list = Buffer.concat([list, longs(0x02014b50), shorts(20), ...fields, shorts(0, 0, 0), longs(0, entries.length), name]);
    entries = Buffer.concat([entries, longs(0x04034b50), ...fields, name, data]);
  }
  const count = Object.keys(files).length;
  return Buffer.concat([entries, list, longs(0x06054b50), shorts(0, 0, count, count), longs(list.length, entries.length), shorts(0)]);
}

export class Visitor {
  /** Errors and warnings in the console, and whatever was thrown. */
  complaints = [];

  /** `before` runs in the page ahead of its own scripts. */
  static async inTab(context, before = () => {}) {
    const visitor = new Visitor();
    const page = (visitor.page = await context.newPage());
    page.on("pageerror", (error) => visitor.complaints.push(String(error)));
    page.on("console", (line) => line.type() === "error" && visitor.complaints.push(line.text()));
    await page.addInitScript(takeTheClock);
    await page.addInitScript(before);
    return visitor;
  }

  /** Until the game runs, or the page says why it cannot. */
  async open(address) {
    await (address === this.page.url() ? this.page.reload() : this.page.goto(address));
    await this.until(() => document.querySelector("#cover").hidden || document.querySelector("#failure").textContent);
    await this.wait(30);
    return this;
  }

  until(condition) {
    return this.page.waitForFunction(condition, null, { polling: 20, timeout: 120_000 });
  }

  wait(ticks, ticksAFrame = 5) {
    return this.page.evaluate(([ticks, each]) => advance(ticks, each), [ticks, ticksAFrame]);
  }

  /** Each with time for a wipe after it. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(key.startsWith("Arrow") ? 5 : 50);
    }
  }

  /** At a point of the game's picture of 320 x 180. */
  async tap(x, y) {
    const [left, top, scale] = await this.page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      const scale = Math.floor(Math.min(width / 320, height / 180));
      return [(width - 320 * scale) / 2, (height - 180 * scale) / 2, scale].map((it) => it / devicePixelRatio);
    });
    await this.page.touchscreen.tap(left + x * scale, top + y * scale);
    await this.wait(50);
  }

  /** `hold` is given the buttons, and those that were held before. */
  async follow(route, hold) {
    let held = [];
    for (const [ticks, buttons] of [...route, [200, []]]) {
      await hold(buttons, held);
      await this.wait(ticks);
      held = buttons;
    }
  }

  followByKeys(route) {
    return this.follow(route, async (buttons, held) => {
      for (const [button, key] of Object.entries(KEYS)) {
        if (buttons.includes(button) === held.includes(button)) continue;
        await (buttons.includes(button) ? this.page.keyboard.down(key) : this.page.keyboard.up(key));
      }
    });
  }

  async followByThumbs(route) {
    const middle = async (selector, dx = 0) => {
      const { x, y, width, height } = await this.page.locator(selector).boundingBox();
      return { x: x + width / 2 + dx, y: y + height / 2 };
    };
    const places = { L: await middle("#steer", -45), R: await middle("#steer", 45), J: await middle("#jump") };
    const fingers = (buttons) => buttons.map((button) => ({ ...places[button], id: "LRJ".indexOf(button) }));
    const screen = await this.page.context().newCDPSession(this.page);
    await this.follow(route, async (buttons, held) => {
      const lifted = held.filter((button) => !buttons.includes(button));
      if (lifted.length) await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: fingers(lifted) });
      if (buttons.every((button) => held.includes(button))) return;
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(buttons) });
    });
  }

  /** `content` is text or a Buffer. */
  async drop(name, content) {
    await this.page.evaluate(
      async ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
        // Files are read in the order in which they are asked for.
        await dataTransfer.files[0].arrayBuffer();
      },
      [name, Buffer.from(content).toString("base64")],
    );
    await this.wait(50);
  }

  /** The name and text of the file that a row downloads. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
  }

  stored(name) {
    return this.page.evaluate((name) => localStorage.getItem(`/double-axel/${name}`), name);
  }

  /** As a screen reader is told: the open page, its chosen row, and any message. */
  async words() {
    return (await this.page.locator("#caption p").allTextContents()).join("\n");
  }

  async moveTo(label) {
    for (let rows = 0; !(await this.page.textContent("#caption p:nth-child(2)")).startsWith(label); rows++) {
      assert(rows < 15, `there is no row "${label}" in: ${await this.words()}`);
      await this.press("ArrowDown");
    }
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.moveTo(label);
      await this.press("Enter");
    }
  }

  /** Kept if SAVE_SCREENS names a folder. */
  async screenshot(name) {
    if (process.env.SAVE_SCREENS) await this.page.screenshot({ path: join(process.env.SAVE_SCREENS, `${name}.png`) });
  }
}
