// The clipboard, for `src/platform/browser/clipboard.rs`. Where a browser refuses it, the player gets a text box.

import { dialog, element } from "./elements.js";
import { say } from "./words.js";

/** In milliseconds. The game asks within this after the keys, whose own paste needs no permission. */
const AFTER_SHORTCUT = 1000;

const passage = element("passage", HTMLTextAreaElement);
/** @type {string | undefined} */
let pasted;
let shortcutTime = -Infinity;

/** @param {KeyboardEvent} event */
export function isPasteShortcut(event) {
  const isV = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "v" : event.code === "KeyV";
  return ((event.ctrlKey || event.metaKey) && !event.altKey && isV) || (event.shiftKey && event.key === "Insert");
}

export function listenForPaste() {
  addEventListener(
    "keydown",
    (event) => {
      if (isPasteShortcut(event)) shortcutTime = performance.now();
    },
    { capture: true },
  );
  addEventListener("paste", (event) => {
    event.preventDefault();
    if (dialog.open && passage.readOnly) return;
    pasted = event.clipboardData?.getData("text/plain");
    dialog.close();
  });
}

/**
 * @param {string} request
 * @param {string} text
 */
function showBox(request, text) {
  element("request", HTMLElement).textContent = say(request);
  element("close", HTMLElement).textContent = say("page-close");
  passage.value = text;
  passage.readOnly = text !== "";
  dialog.showModal();
  passage.select();
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    showBox("page-copy", text);
    // A frame that is denied the clipboard may still copy a selection, and nothing newer does that.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (document.execCommand("copy")) dialog.close();
  }
}

export async function askToPaste() {
  if (performance.now() < shortcutTime + AFTER_SHORTCUT) return;
  try {
    pasted = await navigator.clipboard.readText();
  } catch {
    showBox("page-paste", "");
  }
}

export function takePasted() {
  const text = pasted;
  pasted = undefined;
  return text;
}
