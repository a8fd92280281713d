// A browser may clear a site's storage unless it has agreed not to.

let isAgreed = false;
let hasAsked = false;
let onRefusal = () => {};

export function isPersistent() {
  return isAgreed;
}

/** @param {() => void} listener Told at most once in a visit. */
export function watchPersistence(listener) {
  onRefusal = listener;
}

/** Never puts a question to the user. */
export async function checkPersistence() {
  isAgreed = await agrees(() => navigator.storage.persisted());
}

/** Firefox puts the question to the user, so it is asked only once there is something to keep. */
export async function askForPersistence() {
  if (isAgreed || hasAsked) return;
  hasAsked = true;
  isAgreed = await agrees(() => navigator.storage.persist());
  if (!isAgreed) onRefusal();
}

/**
 * On plain http and in some frames there is nobody to ask.
 * @param {() => Promise<boolean>} ask
 */
async function agrees(ask) {
  try {
    return await ask();
  } catch {
    return false;
  }
}
