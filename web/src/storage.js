// The game's shelves, in IndexedDB. The game can't wait for an answer, so a copy of them is kept in memory.

import { connect, disconnect, isConnected, transact } from "./database.js";
import { askForPersistence, checkPersistence } from "./persistence.js";

/** @typedef {import("./database.js").Changes} Changes */

/** The pause before each new attempt at a write. A browser that has dropped the connection may need a moment. */
const RETRY_DELAYS_MS = [0, 200, 1000];

/** @type {Changes} What is known to be in the database. */
const kept = new Map();
/** @type {Changes[]} Oldest first: on their way to the database. */
const pending = [];
/** @type {Map<string, string>} Why a file's latest write failed. */
const failures = new Map();
/** @type {Changes | undefined} This frame's changes. */
let batch;
/** Batches are committed one after another, so that a second attempt can't overwrite a later write. */
let commits = Promise.resolve();
/** @type {string | undefined} */
let openingFailure;
let onChange = () => {};
/** @type {BroadcastChannel | undefined} */
let otherTabs;

export async function openStorage() {
  try {
    otherTabs = new BroadcastChannel("sandtable");
    otherTabs.onmessage = (/** @type {MessageEvent<Changes>} */ message) => {
      keep(message.data);
      onChange();
    };
  } catch {
    // Firefox refuses a channel where cookies are blocked.
  }
  void checkPersistence();
  openingFailure = await persevere(async () => {});
}

/** Why the storage couldn't be opened when the page loaded. */
export function whyUnopened() {
  return openingFailure;
}

/** @param {() => void} listener Told whenever a file or the fate of a write changes. */
export function watchStorage(listener) {
  onChange = listener;
}

function current() {
  return new Map([kept, ...pending].flatMap((changes) => [...changes]));
}

/**
 * @param {string} shelf
 * @param {string} name
 */
export function read(shelf, name) {
  return current().get(`${shelf}/${name}`)?.bytes;
}

/**
 * @param {string} shelf
 * @returns {string} JSON: each file's name, time and size.
 */
export function list(shelf) {
  const files = [...current()].flatMap(([key, file]) =>
    file && key.startsWith(`${shelf}/`) ? [[key.slice(shelf.length + 1), file.modified, file.bytes.length]] : [],
  );
  return JSON.stringify(files);
}

/**
 * Promises nothing: `isPending` and `whyUnstored` tell what becomes of it.
 * @param {string} shelf
 * @param {string} name
 * @param {Uint8Array} bytes A view of the game's memory.
 * @param {number} modified
 */
export function write(shelf, name, bytes, modified) {
  change(`${shelf}/${name}`, { bytes: bytes.slice(), modified });
}

/**
 * @param {string} shelf
 * @param {string} name
 */
export function remove(shelf, name) {
  change(`${shelf}/${name}`, null);
}

/**
 * @param {string} shelf
 * @param {string} name
 */
export function isPending(shelf, name) {
  return pending.some((changes) => changes.has(`${shelf}/${name}`));
}

/**
 * @param {string} shelf
 * @param {string} name
 */
export function whyUnstored(shelf, name) {
  const key = `${shelf}/${name}`;
  return failures.get(key) ?? (kept.has(key) ? undefined : "it is not there");
}

/**
 * A frame's changes stand or fall together, so an old autosave goes only if the new one is safe.
 * @param {string} key
 * @param {import("./database.js").Stored | null} file
 */
function change(key, file) {
  if (!batch) {
    const changes = new Map();
    batch = changes;
    pending.push(changes);
    queueMicrotask(() => {
      batch = undefined;
      commits = commits.then(() => commit(changes));
    });
  }
  batch.set(key, file);
}

/** @param {Changes} changes */
async function commit(changes) {
  const failure = await persevere(() => transact(changes));
  pending.shift();
  if (failure) {
    for (const [key, file] of changes) {
      if (file) failures.set(key, failure);
    }
  } else {
    for (const key of changes.keys()) failures.delete(key);
    keep(changes);
    otherTabs?.postMessage(changes);
    void askForPersistence();
  }
  // Outside this chain of promises, so that nothing the game throws can stop later writes.
  queueMicrotask(onChange);
}

/**
 * Does some work on the database, connecting again as often as that may help.
 * @param {() => Promise<void>} work
 * @returns {Promise<string | undefined>} Why it failed.
 */
async function persevere(work) {
  for (let attempt = 0; ; attempt++) {
    try {
      if (!isConnected()) await reconnect();
      await work();
      return undefined;
    } catch (thrown) {
      const error = /** @type {Error} */ (thrown);
      if (error.name === "QuotaExceededError") return "it is full";
      if (error.name === "SecurityError") return "it is blocked";
      disconnect();
      if (attempt === RETRY_DELAYS_MS.length) return error.message || "the browser refused";
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[attempt]));
    }
  }
}

/** If the browser has emptied the database meanwhile, the copy in memory is the only one, and is put back. */
async function reconnect() {
  const found = await connect();
  if (found.size === 0 && kept.size > 0) {
    await transact(kept).catch((error) => {
      disconnect();
      throw error;
    });
    return;
  }
  kept.clear();
  keep(found);
}

/** @param {Changes} changes */
function keep(changes) {
  for (const [key, file] of changes) {
    if (file) kept.set(key, file);
    else kept.delete(key);
  }
}
