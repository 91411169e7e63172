// @ts-check
// Loads the game, and gives it what `src/platform/web/script.rs` imports. The names without `da_` are miniquad's
// and quad-snd's, from gl.js and audio.js.

import * as downloads from "./downloads.js";
import * as files from "./files.js";
import { caption, element, fail } from "./notices.js";
import * as pads from "./pads.js";

/** @type {Uint8Array} What `da_take` will copy. */
let ready = new Uint8Array();

/** @param {number} slice The address of a start and a length. @returns {Uint8Array<ArrayBuffer>} */
function bytesOf(slice) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, slice, 2);
  return new Uint8Array(wasm_memory.buffer, start, length);
}

/** @param {number} slice @returns {string} */
const textOf = (slice) => new TextDecoder().decode(bytesOf(slice));

/** @param {Uint8Array | string | null} answer @returns {number} */
function give(answer) {
  if (answer === null) return -1;
  ready = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
  return ready.length;
}

/** The whole page, so that the thumb controls come too. It is refused with no recent press. @param {number} isOn */
function setFullscreen(isOn) {
  if (Boolean(isOn) === Boolean(document.fullscreenElement)) return;
  (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const imports = {
  da_take: (out) => new Uint8Array(wasm_memory.buffer, out >>> 0, ready.length).set(ready),
  da_milliseconds: () => performance.now(),
  da_pad_buttons: pads.buttons,
  da_pad_axis: pads.axis,
  da_pads: pads.count,
  da_has_thumbs: () => !element("#thumbs").hidden,
  da_rumble: pads.rumble,
  da_set_fullscreen: setFullscreen,
  da_is_fullscreen: () => Boolean(document.fullscreenElement),
  da_ask_for_file: files.askForFile,
  da_languages: () => give(navigator.languages.join()),
  da_next_dropped: () => give(files.nextDropped()),
  da_read: (path) => give(files.read(textOf(path))),
  da_read_part: (path, start, end) => give(files.read(textOf(path))?.subarray(start, end) ?? null),
  da_size: (path) => files.read(textOf(path))?.length ?? -1,
  da_copy: (from, to) => files.copy(textOf(from), textOf(to)),
  da_write: (path, text) => give(files.write(textOf(path), textOf(text))),
  da_remove: (path) => files.remove(textOf(path)),
  da_paths: (prefix) => give(files.paths(textOf(prefix))),
  da_have_arrived: (prefix) => downloads.haveArrived(textOf(prefix)),
  da_downloaded: (name) => give(downloads.downloaded(textOf(name))),
  da_offer_file: (name, bytes) => files.offer(textOf(name), bytesOf(bytes)),
  da_copy_link: (fragment) => files.copyLink(textOf(fragment)),
  da_caption: (parts) => caption(textOf(parts).split("\0")),
  da_crashed: (cause) => fail(`The game has met a fault of its own. Your progress is saved; reload the page. (${textOf(cause)})`),
};

/** One of the canvas's pixels to each of the screen's, at any zoom: anything else would blur the art. */
function keepPixelsSharp() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  /** @param {number} width @param {number} height */
  const fit = (width, height) => {
    [canvas.width, canvas.height] = [Math.max(width, 1), Math.max(height, 1)];
    wasm_exports.resize(canvas.width, canvas.height);
  };
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const [width, height] = [contentRect.width, contentRect.height].map((side) => Math.round(side * devicePixelRatio));
    const exact = devicePixelContentBoxSize?.[0];
    // An emulated screen misreports the exact size.
    if (exact && Math.abs(exact.inlineSize - width) <= 1) fit(exact.inlineSize, exact.blockSize);
    else fit(width, height);
  });
  window.onresize = null;
  observer.observe(canvas, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {});
}

function listen() {
  // In place of miniquad's, which cuts names short and keeps no file for a map to refer to.
  window.ondrop = (event) => (event.preventDefault(), files.open([...(event.dataTransfer?.files ?? [])]));
  addEventListener("hashchange", files.openFragment);
  addEventListener("contextmenu", (event) => event.target instanceof HTMLCanvasElement && event.preventDefault());
  addEventListener("keydown", (event) => event.code === "F11" && event.preventDefault());
  element("canvas").addEventListener("webglcontextlost", () => fail("The browser took the graphics away. Your progress is saved; reload the page."));
  // A browser lets sound start only at a press, and a hidden tab would go on playing the music.
  const followPage = () => (document.hidden ? audio_context?.suspend() : audio_context?.resume());
  for (const event of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(event, followPage);
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl")) {
    return fail("The game needs WebGL, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another.");
  }
  const copies = files.restoreCopies();
  /** @type {WebAssembly.Module} */
  let program;
  try {
    const bar = /** @type {HTMLProgressElement} */ (element("#progress"));
    program = await WebAssembly.compile(await downloads.program((share) => (bar.value = share)));
  } catch (error) {
    return fail(`The game could not be fetched (${error}). Check the connection, and reload the page.`);
  }
  Object.assign(importObject.env, imports);
  register_plugins(plugins);
  const { exports } = await WebAssembly.instantiate(program, importObject);
  [wasm_memory, wasm_exports] = [exports.memory, exports];
  await copies;
  pads.addThumbControls();
  files.openFragment();
  wasm_exports.main();
  keepPixelsSharp();
  listen();
  element("#cover").hidden = true;
  element("canvas").focus();
}

start().catch((error) => fail(`The game could not start (${error}). A newer browser may run it.`));
