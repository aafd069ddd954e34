// The page's elements, with their types.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);
export const typing = element("typing", HTMLInputElement);
export const dialog = element("clipboard", HTMLDialogElement);
export const notice = element("notice", HTMLElement);

/** Whether the keys are the game's, and not those of a notice or a dialog over it. */
export function isGameInFront() {
  return notice.hidden && !dialog.open;
}
