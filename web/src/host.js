// What the game asks of the page. The other half is src/app/platform/browser.rs.

export { uncover } from "./cover.js";
export { isPending, list, read, remove, watchStorage, whyUnopened, whyUnstored, write } from "./storage.js";

/** @type {(file: File) => Promise<void>} */
let receive = async () => {};

/**
 * @param {number} limit A longer file is cut one byte past this, for the game to refuse.
 * @param {(name: string, bytes: Uint8Array) => void} onFile
 * @param {(name: string, cause: string) => void} onUnreadable
 */
export function watchFiles(limit, onFile, onUnreadable) {
  receive = (file) =>
    file
      .slice(0, limit + 1)
      .arrayBuffer()
      .then(
        (bytes) => onFile(file.name, new Uint8Array(bytes)),
        (error) => onUnreadable(file.name, error.message),
      );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    Array.from(event.dataTransfer?.files ?? [], receive);
  });
}

export function upload() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.onchange = () => Array.from(chooser.files ?? [], receive);
  chooser.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The link's fields as JSON. They leave the address, so that a reload offers Continue instead of starting again. */
export function takeLink() {
  const fields = [...new URLSearchParams(location.search)];
  history.replaceState(null, "", location.pathname);
  return JSON.stringify(fields);
}

/** A test asks by defining `sandtableLabels` before the page loads. */
export function wantsLabels() {
  return "sandtableLabels" in globalThis;
}

/** @param {string} json */
export function showLabels(json) {
  Object.assign(globalThis, { sandtableLabels: JSON.parse(json) });
}
