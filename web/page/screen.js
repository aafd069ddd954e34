// The window: focus, full screen, the screen's rate and rumble. For `src/engine/browser/page.rs`.

/** @typedef {typeof import("./kado.js")} Game */

import { canvas, dialog, isGameInFront, typing } from "./elements.js";

/** How many frames the screen's rate is taken from. */
const FRAMES = 120;
/** A lower rate than this, in hertz, may be only a slow machine's, and the game needs to know none. */
const LEAST_RATE = 65;

const wanted = { text: false, fullScreen: false };
/** @type {Game | undefined} */
let game;
/** @type {number | undefined} */
let hertz;

/** Only a text field brings up an input method or a phone's keyboard. */
function takeFocus() {
  if (isGameInFront()) (wanted.text ? typing : canvas).focus({ preventScroll: true });
}

/** The engine takes the canvas's focus for the game's, though the page moves that to and fro. */
export function tellFocus() {
  const hasFocus = document.hasFocus() && !document.hidden;
  canvas.dispatchEvent(new FocusEvent(hasFocus ? "focus" : "blur"));
}

async function setFullScreen(/** @type {boolean} */ isOn) {
  try {
    if (isOn) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    // Not during the frame that asked.
    setTimeout(() => game?.noteFullScreen(Boolean(document.fullscreenElement)));
  }
}

/**
 * @param {boolean} isTool
 * @param {boolean} takesText
 * @param {boolean} isFullScreen
 */
export function follow(isTool, takesText, isFullScreen) {
  document.body.classList.toggle("tool", isTool);
  if (takesText !== wanted.text) {
    wanted.text = takesText;
    takeFocus();
  }
  if (isFullScreen !== wanted.fullScreen) void setFullScreen((wanted.fullScreen = isFullScreen));
}

/** A browser does not say how often its screen refreshes. */
async function measureRate() {
  for (;;) {
    /** @type {number[]} */
    const times = [];
    while (times.length <= FRAMES) times.push(await new Promise(requestAnimationFrame));
    const gaps = times.slice(1).map((time, index) => time - (times[index] ?? time));
    const median = gaps.toSorted((one, other) => one - other)[FRAMES / 2] ?? 0;
    // The clock may be coarse, so it takes the mean of those that missed no refresh.
    const usual = gaps.filter((gap) => Math.abs(gap - median) < median / 2);
    const measured = (1000 * usual.length) / usual.reduce((sum, gap) => sum + gap, 0);
    if (!(measured >= LEAST_RATE)) hertz = undefined;
    else if (hertz === undefined || Math.abs(measured / hertz - 1) > 0.01) hertz = measured;
  }
}

export function refreshRate() {
  return hertz && Math.round(hertz * 1000);
}

/**
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} duration
 */
export function rumble(strongMagnitude, weakMagnitude, duration) {
  if (document.body.classList.contains("touch")) return;
  const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
  /** @type {Partial<Gamepad> | undefined} */
  const latest = pads.toSorted((one, other) => other.timestamp - one.timestamp)[0];
  latest?.vibrationActuator?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration }).catch(() => null);
}

/** @param {Game} loaded */
export function listenToWindow(loaded) {
  game = loaded;
  for (const type of ["focus", "blur"]) {
    addEventListener(
      type,
      (event) => {
        if (!event.isTrusted) return;
        event.stopPropagation();
        if (event.target === window) tellFocus();
      },
      { capture: true },
    );
  }
  // In a frame, a press must first bring the focus in. A phone shows its keyboard only when a finger lifts.
  addEventListener("pointerdown", takeFocus);
  addEventListener("pointerup", takeFocus);
  dialog.addEventListener("close", takeFocus);
  document.addEventListener("visibilitychange", () => {
    tellFocus();
    if (document.hidden) loaded.interrupt();
  });
  addEventListener("pagehide", loaded.interrupt);
  document.addEventListener("fullscreenchange", () => {
    loaded.noteFullScreen(Boolean(document.fullscreenElement));
  });
  void measureRate();
}
