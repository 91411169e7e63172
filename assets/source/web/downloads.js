// @ts-check
// The program, and the sounds and languages that follow it when they are first wanted.

import { element, tell } from "./notices.js";

/** @type {{program: string, bytes: number, later: Record<string, string>}} Addresses, by the game's names. */
const manifest = JSON.parse(element("#manifest").textContent ?? "");
const RETRY_MILLISECONDS = 10_000;

/** @type {Map<string, Uint8Array | null>} Null while it is on its way. */
const files = new Map();
let hasTold = false;

/** @param {string} address @returns {Promise<Response>} */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
  return response;
}

/**
 * It is compressed as a file, so that no host needs to be told to.
 * @param {(share: number) => void} report @returns {Promise<ArrayBuffer>}
 */
export async function program(report) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      report((bytes += chunk.length) / manifest.bytes);
      out.enqueue(chunk);
    },
  });
  const { body } = await get(manifest.program);
  return new Response(body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name */
async function fetchLater(name) {
  files.set(name, null);
  try {
    files.set(name, new Uint8Array(await (await get(manifest.later[name])).arrayBuffer()));
  } catch (error) {
    if (!hasTold) tell(`Some sound or text could not be fetched (${error}). The game goes on, and will try again.`);
    hasTold = true;
    setTimeout(() => files.delete(name), RETRY_MILLISECONDS);
  }
}

/** @param {string} prefix @returns {boolean} */
export function haveArrived(prefix) {
  const names = Object.keys(manifest.later).filter((name) => name.startsWith(prefix));
  names.filter((name) => !files.has(name)).forEach(fetchLater);
  return names.every((name) => files.get(name));
}

/** @param {string} name @returns {Uint8Array | null} */
export const downloaded = (name) => files.get(name) ?? null;
