// Keys, gamepads, sound and the tab.

import { readFileSync } from "node:fs";

import { expect, type Page } from "@playwright/test";

import { codeOf, CORRIDOR, inCheckout } from "./desktop.js";
import { type Game, test } from "./game.js";

const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown", J: "Space", A: "KeyX", X: "KeyC" };

/** Stops the frames. The function that it gives plays one that lasts up to four ticks. */
async function stopFrames(page: Page) {
  const stepper = await page.evaluateHandle(async () => {
    const [nextFrame, waiting] = [requestAnimationFrame.bind(window), new Map<number, FrameRequestCallback>()];
    let [now, count] = [performance.now(), 0];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    await new Promise(nextFrame);
    return async (ticks: number) => {
      await new Promise(nextFrame);
      now += (ticks * 1000) / 60;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    };
  });
  return (ticks: number) => stepper.evaluate((step, ticks) => step(ticks), Math.min(ticks, 4));
}

/** From the pause menu's Restart. Each key falls on its tick. */
async function playByKeys(game: Game, replay: string) {
  const [step, keyboard] = [await stopFrames(game.page), game.page.keyboard];
  await keyboard.press("Enter");
  while ((await game.status()).screen !== "play") await step(1);
  let [end, held, status] = [0, "", await game.status()];
  for (const [, ticks, buttons = ""] of replay.matchAll(/^(\d+) (\S+)$/gm)) {
    for (const [letter, key] of Object.entries(KEYS)) {
      if (buttons.includes(letter) !== held.includes(letter))
        await keyboard[held.includes(letter) ? "up" : "down"](key);
    }
    [end, held] = [end + Number(ticks), buttons];
    while (Number(status.ticks) < end && !status.finished) {
      await step(Math.max(1, end - Number(status.ticks) - 1));
      status = await game.status();
    }
  }
  expect(status).toMatchObject({ finished: true, deaths: 0 });
  while ((await game.status()).screen !== "results") await step(4);
}

test("real keys finish the first level, and its record is there after a reload", async ({ game }) => {
  await game.open();
  await game.shoot("title");
  await game.startCampaign();
  await game.tap("Escape", "ArrowDown", "ArrowDown");
  await game.until({ selected: "pause-restart" });
  await playByKeys(game, readFileSync(inCheckout("levels/1-1-first-steps.replay"), "utf8"));
  await game.shoot("results");

  await game.reload();
  await game.pick("title-play");
  await game.until({ screen: "map", cleared: 1 });
  await game.shoot("map");
  await game.tap("Enter");
  await game.until({ screen: "play" });
  expect((await game.stored()).filter((name) => name.startsWith("kado:/best-runs/campaign/"))).toHaveLength(2);
});

test("the daily run and the lab open, and the title has no Quit", async ({ game }) => {
  await game.open();
  await game.tap("ArrowUp");
  await game.until({ selected: "title-options" });
  await game.pick("title-extras");
  await game.pick("title-lab");
  await game.until({ screen: "lab" });
  await game.shoot("lab");
  await game.reload();
  await game.pick("title-challenges");
  await game.pick("challenge-daily", "ArrowRight");
  await expect.poll(async () => (await game.status()).made).toBeGreaterThan(0);
  await game.shoot("daily");
  await game.tap("Enter");
  await game.until({ screen: "long-run" });
});

test("a hidden tab pauses the game", async ({ game, page }) => {
  await game.open();
  await game.startCampaign();
  await page.keyboard.down("ArrowRight");
  await game.until({ held: "R" });
  // A browser without a window hides no tab, so this says it as one would.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await game.status()).toMatchObject({ screen: "pause" });
});

test("in a frame of a long page, the game takes the keys and the wheel, and nothing scrolls", async ({
  game,
  page,
}) => {
  const frame = `<iframe src="./" width="400" height="200"></iframe>`;
  const body = `<link rel="icon" href="icon.png"><body style="height: 9000px; width: 9000px">${frame}`;
  await page.route("**/around.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${game.address}around.html`);
  const inner = page.frameLocator("iframe");
  await expect(inner.locator("#notice")).toBeHidden();
  await page.mouse.click(30, 30);
  await page.mouse.wheel(0, 100);
  for (const key of ["ArrowDown", "ArrowRight", "PageDown", "End", "Space"])
    await page.keyboard.press(key, { delay: 200 });
  const status = () =>
    inner
      .locator("body")
      .evaluate(
        async (_, script) => ((await import(script)) as { status(): string }).status(),
        `${game.address}kado.js`,
      );
  await expect.poll(status).not.toContain('"screen":"title"');
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
});

test("sound starts with the first press", async ({ game, page }) => {
  await page.addInitScript(() => {
    // What reaches the speakers passes this meter instead.
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        const meter = this.createAnalyser();
        meter.connect(this.destination);
        Object.defineProperty(this, "destination", { value: meter });
        const samples = new Float32Array(meter.fftSize);
        document.body.dataset.sound = "silent";
        setInterval(() => {
          meter.getFloatTimeDomainData(samples);
          if (samples.some((sample) => Math.abs(sample) > 0.02)) document.body.dataset.sound = "heard";
        }, 20);
      }
    };
  });
  await game.open();
  await expect(page.locator("body")).not.toHaveAttribute("data-sound");
  await game.tap("ArrowDown");
  await expect(page.locator("body")).toHaveAttribute("data-sound", "heard");
});

test("a gamepad plays and shakes, and pulling it out pauses", async ({ game, page }) => {
  await game.open(`#${codeOf(CORRIDOR.replace("G", ".".repeat(400) + "G").replace("#", "#".repeat(400)))}`);
  await game.until({ screen: "card", settled: true });
  const plug = (pad?: { button?: number; tilt?: number }) =>
    page.evaluate((pad) => {
      const buttons = Array.from({ length: 17 }, (_, index) => index === pad?.button).map((pressed) => ({
        pressed,
        value: Number(pressed),
      }));
      const vibrationActuator = { playEffect: () => Promise.resolve((document.body.dataset.shaken = "yes")) };
      const state = {
        id: "Pad",
        index: 0,
        connected: true,
        mapping: "standard",
        buttons,
        axes: [pad?.tilt ?? 0, 0, 0, 0],
      };
      navigator.getGamepads = () => (pad ? [{ ...state, timestamp: 1, vibrationActuator } as unknown as Gamepad] : []);
    }, pad);
  await plug({});
  await game.until({ notice: "Gamepad connected" });
  await plug({ button: 0 });
  await game.until({ screen: "play", settled: true });
  await plug({ tilt: 1 });
  await game.until({ held: "R" });
  await plug({ tilt: 1, button: 1 });
  await expect(page.locator("body")).toHaveAttribute("data-shaken", "yes");
  await plug();
  await game.until({ screen: "pause" });
});

test("the page fills the screen with F11, and the option follows the browser", async ({ game, page }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await game.open();
  for (let round = 0; round < 2; round++) {
    await game.tap("F11");
    await expect.poll(isFull).toBe(true);
    await page.evaluate(() => document.exitFullscreen());
    await game.settle();
  }
});
