// Loads the game and connects it to the page.

import { listenForPaste } from "./clipboard.js";
import { canvas } from "./elements.js";
import { listenForArrivals } from "./exchange.js";
import * as game from "./kado.js";
import { listenForKeys } from "./keys.js";
import { fetchGame } from "./loading.js";
import { showFault, showGame, showProgress, showStopped } from "./notices.js";
import { listenToWindow, tellFocus } from "./screen.js";
import { listenForFirstPress } from "./sound.js";
import { listenForTouch } from "./touch.js";
import { loadWords, say } from "./words.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function play() {
  showProgress(0);
  listenForFirstPress();
  await game.default({ module_or_path: fetchGame(showProgress) });

  // A panic ends as an error that nothing catches. An extension's errors are not the game's.
  const stopAt = (/** @type {unknown} */ error) => {
    if (error instanceof WebAssembly.RuntimeError) showStopped(String(error));
  };
  addEventListener("error", (event) => {
    stopAt(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    stopAt(event.reason);
  });
  canvas.addEventListener("webglcontextlost", () => {
    game.interrupt();
    showStopped("WebGL2: context lost");
  });

  listenForKeys(game);
  listenForPaste();
  listenToWindow(game);
  game.start();
  game.noteFullScreen(false);
  listenForTouch(game);
  listenForArrivals(game);
  while (!game.hasBegun()) await new Promise(requestAnimationFrame);
  showGame();
  tellFocus();
}

await loadWords();
if (hasWebGl2()) {
  await play().catch((/** @type {unknown} */ error) => {
    showFault("page-not-loaded", String(error));
  });
} else {
  showFault("page-no-webgl", say("page-no-webgl-advice"));
}
