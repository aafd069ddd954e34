// The controls on a touch screen. The game takes them for a gamepad.

/** @typedef {typeof import("./kado.js")} Game */

import { element } from "./elements.js";

/** The share of the cross's radius, around its middle, that is no direction. */
const DEAD_ZONE = 0.15;
/** Up and down need a steeper push than left and right, so that a thumb can run without ducking. */
const LEAST_SLOPE = { across: 0.45, upright: 0.6 };

const controls = element("controls", HTMLElement);
const cross = element("cross", HTMLElement);
const buttons = [...controls.querySelectorAll("span")];

/** @param {PointerEvent} finger */
function onCross({ clientX, clientY }) {
  const { x, y, width, height } = cross.getBoundingClientRect();
  const [right, down] = [clientX - x - width / 2, clientY - y - height / 2];
  if (Math.hypot(right, down) < (DEAD_ZONE * width) / 2) return [];
  const across = Math.abs(right) > LEAST_SLOPE.across * Math.abs(down) ? [right > 0 ? "DPadRight" : "DPadLeft"] : [];
  const upright = Math.abs(down) > LEAST_SLOPE.upright * Math.abs(right) ? [down > 0 ? "DPadDown" : "DPadUp"] : [];
  return [...across, ...upright];
}

/**
 * A thumb can roll from one button to the next.
 * @param {PointerEvent} finger
 */
function onButtons({ clientX, clientY }) {
  const under = document.elementFromPoint(clientX, clientY);
  return buttons.flatMap((button) =>
    button === under && !cross.contains(button) ? (button.dataset.button ?? []) : [],
  );
}

/** @param {Game} game */
export function listenForTouch(game) {
  /** @type {Map<number, { read: (finger: PointerEvent) => string[], held: string[] }>} */
  const fingers = new Map();
  const tell = () => {
    const held = [...fingers.values()].flatMap((finger) => finger.held);
    for (const button of buttons) {
      const name = button.dataset.button ?? "";
      const wasHeld = button.classList.contains("held");
      if (button.classList.toggle("held", held.includes(name)) !== wasHeld) game.touchButton(name, !wasHeld);
    }
  };
  controls.addEventListener("pointerdown", (event) => {
    const read = event.target instanceof Node && cross.contains(event.target) ? onCross : onButtons;
    fingers.set(event.pointerId, { read, held: read(event) });
    tell();
  });
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    // One that slips off a button goes on holding it.
    const held = finger.read(event);
    if (held.length > 0 || finger.read === onCross) finger.held = held;
    tell();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (fingers.delete(event.pointerId)) tell();
    });
  }

  // They show for as long as the player uses nothing else.
  const show = (/** @type {boolean} */ isShown) => {
    document.body.classList.toggle("touch", isShown);
    if (isShown) game.expectTouch();
  };
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", (event) => {
    show(event.pointerType !== "mouse");
  });
  addEventListener("gamepadconnected", () => {
    show(false);
  });
  addEventListener(
    "keydown",
    (event) => {
      if (event.isTrusted && !(event.target instanceof HTMLInputElement)) show(false);
    },
    { capture: true },
  );
}
