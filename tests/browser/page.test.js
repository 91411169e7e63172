import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, ROOT, Visitor, openHost, routeOf, zipOf } from "./visitor.js";

const host = await openHost();
after(host.close);

const DESK = { viewport: { width: 640, height: 360 }, permissions: ["clipboard-read", "clipboard-write"] };
const FIRST_ROUTE = await routeOf("garden-1");
/** Its exit is a second's run from its spawn. */
const HALL = `<map version="1.8" orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
  <objectgroup id="1" name="things">
    <object id="1" type="solid" x="0" y="160" width="320" height="32"/>
    <object id="2" type="spawn" x="32" y="144" width="16" height="16"/>
    <object id="3" type="exit" x="160" y="128" width="16" height="32"/>
  </objectgroup></map>`;
const THROUGH_HALL = [[90, ["R"]]];

/** `play` is given a way to open tabs of one new browser, none of which may complain in its console. */
function inBrowser(name, play, device = DESK) {
  test(name, async () => {
    const [context, tabs] = [await host.browser.newContext({ locale: "en-US", ...device }), []];
    const newTab = async (before) => tabs[tabs.push(await Visitor.inTab(context, before)) - 1];
    try {
      await play(newTab);
      assert.deepEqual(tabs.flatMap((tab) => tab.complaints), []);
    } finally {
      await context.close();
    }
  });
}

const atTitle = async (newTab, before) => (await newTab(before)).open(host.address);

async function startGame(tab) {
  await tab.choose("Play", "Save 1");
  await tab.press("Escape");
  await tab.wait(30);
}

async function finishHall(tab, name = "hall.tmx") {
  await tab.drop(name, HALL);
  await tab.followByKeys(THROUGH_HALL);
  assert.match(await tab.words(), /Time\s+0:0/);
}

inBrowser("the title needs under 5 MB, and is heard from the first press", async (newTab) => {
  const tab = await newTab();
  host.served.length = 0;
  await tab.open(host.address);
  await tab.page.waitForLoadState("networkidle");
  assert(host.served.some(({ name }) => name.startsWith("sounds/title")));
  assert(!host.served.some(({ name }) => name.startsWith("words/")));
  assert(host.served.reduce((sum, { bytes }) => sum + bytes, 0) < 5e6);
  await tab.screenshot("title");
  await tab.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      start.apply(this, arguments);
      window.heard = this.buffer.duration > 0.01 ? this.context : window.heard;
    };
  });
  await tab.press("ArrowDown");
  await tab.until(() => (advance(1, 1), window.heard?.state === "running"));
});

inBrowser(
  "the browser's language is fetched and used, until another is chosen",
  async (newTab) => {
    const tab = await atTitle(newTab);
    const untilIn = (tag) => tab.until(`advance(1, 1), document.querySelector("#caption").lang === "${tag}"`);
    await untilIn("ja");
    assert.match(await tab.words(), /日本語[^]*\p{Script=Hiragana}/u);
    await tab.screenshot("title-in-japanese");
    await tab.press("ArrowRight");
    await tab.open(host.address);
    await untilIn("ko");
  },
  { ...DESK, locale: "ja-JP" },
);

inBrowser("every stored route has the checksums that it has on the desktop", async (newTab) => {
  const routes = (await readdir(join(ROOT, "levels"))).filter((name) => /(?<!\.notes)\.replay$/.test(name));
  const tab = await atTitle(newTab);
  assert.equal(await tab.page.evaluate(() => wasm_exports.count_routes_that_agree()), routes.length);
});

inBrowser("a level that is finished by keys is saved, and its link shows the run and races it", async (newTab) => {
  const tab = await atTitle(newTab);
  await startGame(tab);
  await tab.followByKeys(FIRST_ROUTE);
  const [time] = (await tab.words()).match(/0:\d\d\.\d+/);
  await tab.screenshot("results");

  await tab.choose("Share the run");
  await tab.screenshot("share");
  const [name, replay] = await tab.download("Download the replay");
  assert.match(name, /^garden-1-.*\.replay$/);
  assert.match(replay, /^level: garden-1$[^]*^checksums:/m);
  await tab.press("Enter");
  await tab.choose("Copy a link");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());

  await tab.open(host.address);
  await tab.choose("Play", "Save 1");
  await tab.press("ArrowLeft");
  assert.match(await tab.words(), new RegExp(`Out in the Snow[^]*${time}`));

  const friend = await (await newTab()).open(link);
  await friend.wait(300);
  await friend.screenshot("link");
  await friend.wait(1500);
  assert.match(await friend.words(), new RegExp(`${time}[^]*Race it`));
  await friend.screenshot("link-watched");
  await friend.choose("Race it");
  await friend.followByKeys([[40, ["L"]], ...FIRST_ROUTE.slice(0, 1)]);
  await friend.screenshot("race");
  assert.doesNotMatch(await friend.words(), /Race it/);
});

inBrowser(
  "a level is finished by thumbs, from menus that are tapped",
  async (newTab) => {
    const tab = await atTitle(newTab);
    await tab.screenshot("phone-title");
    await tab.tap(160, 100);
    assert.match(await tab.words(), /Choose a save/);
    await tab.screenshot("phone-saves");
    await tab.tap(300, 172);
    assert.doesNotMatch(await tab.words(), /Choose a save/);
    await tab.tap(160, 100);
    await tab.tap(160, 74);
    await tab.tap(270, 14);
    await tab.wait(30);
    await tab.screenshot("phone-level");
    await tab.followByThumbs(FIRST_ROUTE);
    assert.match(await tab.words(), /Time\s+0:/);
    await tab.screenshot("phone-results");
    await tab.page.setViewportSize({ width: 390, height: 844 });
    await tab.until(() => document.querySelector("canvas").width === 780);
    await tab.wait(1);
    await tab.screenshot("phone-upright");
  },
  PHONE,
);

inBrowser("a gamepad works the menus, and losing it or hiding the tab pauses", async (newTab) => {
  const tab = await atTitle(newTab, () => {
    window.pads = [{ buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] }];
    navigator.getGamepads = () => pads;
  });
  await tab.page.evaluate(() => {
    for (const pressed of [true, false]) (pads[0].buttons[0] = { pressed }), advance(5, 5);
  });
  assert.match(await tab.words(), /Choose a save/);
  await tab.choose("Save 1");
  await tab.press("Escape", "Space");
  await tab.page.evaluate(() => (pads.pop(), advance(5, 5)));
  await tab.choose("Resume");
  assert.doesNotMatch(await tab.words(), /Resume/);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
    advance(5, 5);
  });
  assert.match(await tab.words(), /Resume/);
});

inBrowser("the canvas has the screen's own pixels, and follows fullscreen", async (newTab) => {
  const tab = await atTitle(newTab);
  assert.deepEqual(await tab.page.$eval("canvas", (it) => [it.width, it.height]), [1050, 600]);
  await tab.press("F11");
  await tab.until(() => document.fullscreenElement);
  await tab.wait(5);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.wait(5);
  await tab.choose("Options", "Display");
  await tab.moveTo("Fullscreen");
  assert.match(await tab.words(), /Fullscreen\s+off/);
}, { viewport: { width: 700, height: 400 }, deviceScaleFactor: 1.5 });

inBrowser("searches go on from frame to frame: the way is shown, and then its windows", async (newTab) => {
  const tab = await atTitle(newTab);
  await tab.drop("hall.tmx", HALL);
  await tab.press("Escape");
  await tab.choose("Assists", "Show me the way");
  await tab.wait(30, 1);
  await tab.screenshot("way");
  await tab.wait(300);
  await tab.followByKeys(THROUGH_HALL);
  await tab.choose("Input windows");
  await tab.wait(60, 1);
  await tab.screenshot("windows");
  await tab.press("Escape");
  assert.match(await tab.words(), /Time/);
});

inBrowser("the coach finds a faster run, and races her with it", async (newTab) => {
  const tab = await atTitle(newTab);
  await tab.drop("hall.tmx", HALL);
  await tab.followByKeys([[20, ["R"]], [60, []], ...THROUGH_HALL]);
  await tab.choose("Coach");
  await tab.wait(60, 1);
  // The first press ends the search with what it has found.
  await tab.press("Enter");
  await tab.wait(60, 1);
  await tab.screenshot("coach");
  await tab.press("Enter");
  await tab.followByKeys(THROUGH_HALL);
  assert.match(await tab.words(), /new best/);
});

inBrowser("the Lab and practice are there", async (newTab) => {
  const tab = await atTitle(newTab);
  await tab.choose("The Lab");
  await tab.followByKeys([[30, ["R"]], [20, ["R", "J"]]]);
  await tab.press("Escape");
  assert.match(await tab.words(), /The Lab/);
  await tab.screenshot("lab");

  await tab.drop("hall.tmx", HALL);
  await tab.press("Escape");
  await tab.choose("Practise");
  await tab.screenshot("practice");
  await tab.followByKeys(THROUGH_HALL);
  assert.match(await tab.words(), /[Pp]ractice/);
});

inBrowser("a dropped replay is shown, and a faulty link or file is told", async (newTab) => {
  const tab = await newTab();
  for (const [fragment, words] of [["#run=eNpLyy_KTSyx", /cut short/], [`#run=${"A".repeat(40_000)}`, /larger than/]]) {
    await tab.open(host.address + fragment);
    assert.match(await tab.words(), words);
  }
  await tab.screenshot("link-oversized");
  await tab.drop("地図.tmx", "<map");
  assert.match(await tab.words(), /地図\.tmx/);
  await tab.drop("走る.replay", "level: garden-1\n30,R");
  await tab.wait(200);
  assert.match(await tab.words(), /stops short[^]*Race it/);
});

const OWN_MUSIC = await readFile(join(ROOT, "assets/sounds/comb.ogg"));
const CAVES = {
  "caves/pack.toml": `title = "Caves"\nid = "c"\nauthor = "Ann"\ndescription = "Deep and dark."
    music = "own.ogg"\nlevels = ["first.tmx", "second.tmx"]`,
  "caves/first.tmx": HALL.replace("<objectgroup", '<tileset firstgid="1" source="tilesets/terrain.tsx"/><objectgroup'),
  "caves/second.tmx": HALL,
  "caves/own.ogg": OWN_MUSIC,
};

inBrowser("a dropped pack is listed, plays with its own music, and is still there at the next visit", async (newTab) => {
  const tab = await atTitle(newTab);
  // The last page of an Ogg file gives its length in frames.
  const seconds = OWN_MUSIC.readUInt32LE(OWN_MUSIC.lastIndexOf("OggS") + 6) / 44_100;
  await tab.page.evaluate((seconds) => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      start.apply(this, arguments);
      window.heard ||= Math.abs(this.buffer?.duration - seconds) < 0.01;
    };
  }, seconds);
  await tab.drop("caves.zip", zipOf(CAVES));
  assert.match(await tab.words(), /Custom levels[^]*Caves[^]*By Ann · Deep and dark/);
  await tab.screenshot("pack-listed");
  await tab.choose("Caves", "first");
  await tab.until(() => (advance(5, 1), window.heard));
  await tab.followByKeys(THROUGH_HALL);
  assert.match(await tab.words(), /Time\s+0:/);

  await tab.open(host.address);
  await tab.choose("Custom levels", "Caves");
  assert.match(await tab.words(), /first[^]*0:\d\d\.\d+/);
  await tab.choose("second");
  await tab.followByKeys(THROUGH_HALL);
  assert.match(await tab.words(), /second[^]*0:\d\d[^]*Deaths/);
});

inBrowser("a faulty pack is refused, and is not kept", async (newTab) => {
  const tab = await atTitle(newTab);
  for (const [zip, words] of [
    [zipOf(CAVES).subarray(0, 500), /caves\.zip: .*cut short/],
    [zipOf({ ...CAVES, "../a.tmx": HALL }), /points outside/],
  ]) {
    await tab.drop("caves.zip", zip);
    assert.match(await tab.words(), words);
    await tab.press("Enter");
  }
  await tab.choose("Custom levels");
  assert.match(await tab.words(), /Drop a pack's zip/);
});

inBrowser("two tabs keep each other's times, and exported saves can be imported", async (newTab) => {
  const [one, other] = [await atTitle(newTab), await atTitle(newTab)];
  await finishHall(one, "east.tmx");
  await other.drop("west.tmx", HALL.replace('x="160"', 'x="170"'));
  await other.followByKeys(THROUGH_HALL);
  assert.match(await one.stored("saves/custom.toml"), /east[^]*west/);

  await one.open(host.address);
  await one.choose("Options", "Move saves");
  await one.screenshot("move-saves");
  const [name, saves] = await one.download("Export");
  await one.page.evaluate(() => localStorage.clear());
  await one.open(host.address);
  await one.drop(name, saves);
  assert.match(await one.words(), /2 best times were imported/);
  assert.match(await one.stored("saves/custom.toml"), /east[^]*west/);
});

for (const [cause, words, before] of [
  ["full", /storage is full/, () => {
    for (let size = 1 << 23; size; size >>= 1) try { localStorage.setItem(size, "x".repeat(size)); } catch {}
  }],
  ["forbidden", /forbids/, () => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  }],
]) {
  inBrowser(`when storage is ${cause} the player is told, and play goes on`, async (newTab) => {
    const tab = await atTitle(newTab, before);
    await finishHall(tab);
    assert.match(await tab.words(), words);
    await tab.screenshot(`storage-${cause}`);
  });
}

inBrowser("the page says when WebGL is missing, or a fetch fails", async (newTab) => {
  const blind = await atTitle(newTab, () => (HTMLCanvasElement.prototype.getContext = () => null));
  assert.match(await blind.page.textContent("#failure"), /needs WebGL/);
  await blind.screenshot("no-webgl");

  const failing = (ending) => `{
    const get = fetch;
    window.fetch = (name) => (name.endsWith("${ending}") ? Promise.reject(new TypeError("offline")) : get(name));
  }`;
  const unfetched = await atTitle(newTab, failing(".bin"));
  assert.match(await unfetched.page.textContent("#failure"), /could not be fetched/);
  const silent = await atTitle(newTab, failing(".ogg"));
  assert.match(await silent.page.textContent("#notice"), /sound or text could not be fetched/);
  await silent.screenshot("no-music");
  await silent.choose("Play");
  assert.match(await silent.words(), /Choose a save/);
});
