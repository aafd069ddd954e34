// What the page shows in place of the game.

import { element, notice } from "./elements.js";
import { say } from "./words.js";

const bar = element("bar", HTMLProgressElement);
const news = element("news", HTMLElement);
const reload = element("reload", HTMLButtonElement);

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  bar.value = share;
  news.textContent = say("page-loading");
}

export function showGame() {
  notice.hidden = !bar.hidden;
}

/**
 * The first fault stays, since later ones only follow from it.
 * @param {string} id
 * @param {string} detail
 */
export function showFault(id, detail) {
  if (bar.hidden) return;
  news.textContent = say(id);
  element("detail", HTMLElement).textContent = detail;
  reload.textContent = say("page-reload");
  reload.addEventListener("click", () => {
    location.reload();
  });
  bar.hidden = true;
  reload.hidden = notice.hidden = false;
}

/** @param {string} cause */
export function showStopped(cause) {
  showFault("page-stopped", cause);
}
