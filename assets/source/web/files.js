// @ts-check
// The game's files: those that it keeps in local storage, and those that come and go through the browser.

import * as database from "./database.js";
import { tell } from "./notices.js";

/** As the game's own limits, which it could only apply after the file was copied in. */
const MOST_MEGABYTES = { zip: 264, other: 64 };

/** @type {Map<string, Uint8Array>} For as long as the page is open, but for copies. */
const dropped = new Map();
/** @type {string[]} */
const unopened = [];

/** Even naming the storage throws where it is forbidden. @returns {Storage | null} */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @param {string} path @returns {Uint8Array | null} */
export function read(path) {
  const text = dropped.has(path) ? null : storage()?.getItem(path);
  return typeof text === "string" ? new TextEncoder().encode(text) : (dropped.get(path) ?? null);
}

/** A dropped file's copy outlasts the page. @param {string} from @param {string} to @returns {boolean} */
export function copy(from, to) {
  const bytes = dropped.get(from);
  if (!bytes) return false;
  dropped.set(to, bytes);
  const name = from.split("/").pop();
  database.put(to, bytes).catch(() => tell(`This browser would not store ${name}. It plays, but drop it again next time.`));
  return true;
}

/** Where storage is forbidden there are none. */
export async function restoreCopies() {
  for (const { path, bytes } of await database.all().catch(() => [])) dropped.set(path, bytes);
}

/** @param {string} path @param {string} text @returns {string | null} Why it failed. */
export function write(path, text) {
  try {
    localStorage.setItem(path, text);
    return null;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "this browser's storage is full" : "this browser forbids the page to store anything";
  }
}

/** @param {string} path */
export const remove = (path) => storage()?.removeItem(path);

/** @param {string} prefix @returns {string} Each ends with a NUL. */
export function paths(prefix) {
  const all = [...dropped.keys(), ...Object.keys(storage() ?? {})];
  return all.flatMap((path) => (path.startsWith(prefix) ? `${path}\0` : [])).join("");
}

/** @returns {string | null} */
export const nextDropped = () => unopened.shift() ?? null;

/** @param {string} name @param {Uint8Array} bytes @returns {string} */
function hold(name, bytes) {
  dropped.set(`/dropped/${name}`, bytes);
  return `/dropped/${name}`;
}

/** Tilesets and pictures that come with a map are there for it to use. @param {Iterable<File>} files */
export async function open(files) {
  const held = [];
  for (const file of files) {
    try {
      const megabytes = MOST_MEGABYTES[/\.zip$/i.test(file.name) ? "zip" : "other"];
      if (file.size > megabytes << 20) throw new Error(`it is larger than ${megabytes} MB`);
      held.push(hold(file.name, new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      tell(`${file.name} cannot be opened (${error}). Drop a pack, a map, a replay or exported saves.`);
    }
  }
  const packs = held.filter((path) => /\.zip$/i.test(path));
  const first = [/\/pack\.toml$/, /\.(tmx|tmj)$/i, /./].flatMap((kind) => held.filter((path) => kind.test(path)));
  unopened.push(...(packs.length ? packs : first.slice(0, 1)));
}

/** The address's fragment is opened as a file that holds the link. */
export function openFragment() {
  if (location.hash.length > 1) unopened.push(hold("link", new TextEncoder().encode(location.hash)));
}

export function askForFile() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.addEventListener("change", () => open(chooser.files ?? []));
  chooser.click();
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function offer(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} fragment */
export async function copyLink(fragment) {
  const link = new URL(fragment, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    tell("This browser would not copy the link. Here it is:", link);
  }
}
