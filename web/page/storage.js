// Local storage, for `src/platform/browser/storage.rs`.

/** Other pages of the same host share the storage, as all games on itch.io do. */
const PREFIX = "kado:";
/** Unlike a file's, its name has no `/`. */
const TRIAL = `${PREFIX}trial`;

/** @returns {Storage | undefined} */
function open() {
  try {
    localStorage.setItem(TRIAL, "");
    localStorage.removeItem(TRIAL);
    return localStorage;
  } catch (error) {
    // One that is full can still be read. One that has no room while it is empty never had any.
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError" && localStorage.length > 0;
    return isFull ? localStorage : undefined;
  }
}

const storage = open();

export function isAllowed() {
  return storage !== undefined;
}

/** @param {string} name */
export function load(name) {
  return storage?.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  try {
    storage?.setItem(PREFIX + name, text);
    return isAllowed();
  } catch {
    return false;
  }
}

/** @param {string} name */
export function erase(name) {
  storage?.removeItem(PREFIX + name);
}

export function names() {
  return Object.keys(storage ?? {}).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
}

/** @param {Event} event */
function ask(event) {
  event.preventDefault();
}

/** Closing the tab would lose something. */
export function askBeforeClosing() {
  addEventListener("beforeunload", ask);
}
