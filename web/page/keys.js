// Shares the keyboard and the mouse between the game and the browser. The engine listens only to the canvas.

/** @typedef {typeof import("./kado.js")} Game */

import { isPasteShortcut } from "./clipboard.js";
import { canvas, isGameInFront, typing } from "./elements.js";

/** What a phone's keyboard finds to delete. It sends no Backspace in an empty field. */
const FILLER = " ";

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const { key } = event;
  const hasCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isPasteShortcut(event) || ["F5", "F12", "Dead"].includes(key)) return true;
  if (!hasCommand) return false;
  if (/^[-+=0-9l]$/.test(key) || (event.shiftKey && /^[ij]$/i.test(key))) return true;
  // The editor has shortcuts of its own, and in play Ctrl may be bound to a move.
  return !document.body.classList.contains("tool") && key === "r";
}

/**
 * @param {string} type
 * @param {KeyboardEventInit} key
 */
function send(type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }) {
  const copy = { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey };
  canvas.dispatchEvent(new KeyboardEvent(type, copy));
}

/** @param {KeyboardEvent} event */
function forward(event) {
  // The copies come by here too.
  if (!event.isTrusted) return;
  event.stopPropagation();
  const isComposing = event.isComposing || ["Process", "Unidentified"].includes(event.key);
  if (event.type === "keydown" && (isComposing || !isGameInFront())) return;
  if (isGameInFront() && !isForBrowser(event)) event.preventDefault();
  send(event.type, event);
  // A Mac never says that a key came up while Command is held.
  if (event.type === "keydown" && event.metaKey && event.key.length === 1) send("keyup", event);
}

/** @param {Game} game */
function listenForText(game) {
  const empty = () => (typing.value = FILLER);
  typing.addEventListener("focus", empty);
  typing.addEventListener("compositionupdate", ({ data }) => {
    game.typeText(data, false);
  });
  typing.addEventListener("compositionend", ({ data }) => {
    game.typeText(data, true);
    empty();
  });
  typing.addEventListener("beforeinput", (event) => {
    if (event.isComposing) return;
    event.preventDefault();
    if (event.inputType === "insertText") game.typeText(event.data ?? "", true);
    if (event.inputType === "deleteContentBackward") {
      for (const type of ["keydown", "keyup"]) send(type, { key: "Backspace", code: "Backspace" });
    }
  });
}

/** @param {Game} game */
export function listenForKeys(game) {
  addEventListener("keydown", forward, { capture: true });
  addEventListener("keyup", forward, { capture: true });
  listenForText(game);

  // The editor erases with the right button, pans with the middle one and zooms with the wheel.
  const keepFromBrowser = (/** @type {MouseEvent} */ event) => {
    if (isGameInFront()) event.preventDefault();
  };
  addEventListener("contextmenu", keepFromBrowser);
  addEventListener("mousedown", keepFromBrowser);
  addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) event.stopPropagation();
      else keepFromBrowser(event);
    },
    { capture: true, passive: false },
  );
}
