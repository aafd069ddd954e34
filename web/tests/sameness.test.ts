// WebAssembly must play, generate and draw exactly as the desktop does.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

import { codeOf, inCheckout, kado, written } from "./desktop.js";
import { Game, test } from "./game.js";

test("every replay of the campaign ends with the desktop's hash", async ({ game }) => {
  await game.open();
  const names = readdirSync(inCheckout("levels"), { recursive: true, encoding: "utf8" });
  const replays = names.filter((name) => name.endsWith(".replay"));
  expect(replays.length).toBeGreaterThan(200);
  for (const name of replays) {
    const [level, replay] = [
      inCheckout(`levels/${basename(name).replace(/\..*/, ".level")}`),
      inCheckout(`levels/${name}`),
    ];
    const hash = await game.probe("replayHash", readFileSync(level, "utf8"), readFileSync(replay, "utf8"));
    expect(JSON.parse(kado("replay", level, replay)), name).toMatchObject({ outcome: "finished", hash });
  }
});

test("a day's levels are those of the desktop", async ({ game }) => {
  await game.open();
  for (const [leg, difficulty] of [3, 5, 6].entries()) {
    const [seed, out] = [`daily/2027-01-01/${String(leg + 1)}`, written("day.level", "")];
    kado("generate", "--seed", seed, "--difficulty", String(difficulty), "--out", out);
    expect(await game.probe("generatedLevel", seed, difficulty)).toBe(readFileSync(out, "utf8"));
  }
});

/** The screen must show the painter's frame in its middle, with every pixel as a square of this side. */
async function expectFrame(game: Game, scale: number, name: string) {
  await game.page.clock.pauseAt((await game.page.evaluate(() => Date.now())) + 5000);
  await game.page.clock.runFor(100);
  const shown = PNG.sync.read(await game.shoot(name));
  const painted = PNG.sync.read(Buffer.from((await game.probe("paintedFrame")) ?? []));
  const [left, top] = [(shown.width - painted.width * scale) >> 1, (shown.height - painted.height * scale) >> 1];
  let wrong = 0;
  for (let place = 0; place < shown.data.length; place++) {
    const column = Math.floor((((place >> 2) % shown.width) - left) / scale);
    const row = Math.floor((Math.floor((place >> 2) / shown.width) - top) / scale);
    const isInside = column >= 0 && column < painted.width && row >= 0 && row < painted.height;
    const wanted = isInside ? painted.data.readUint8((row * painted.width + column) * 4 + (place % 4)) : 0;
    // Blending may round the other way.
    wrong += Number(place % 4 < 3 && Math.abs(shown.data.readUint8(place) - wanted) > 2);
  }
  expect(wrong, name).toBe(0);
  await game.page.clock.resume();
}

test("a level of each world looks as the painter has it", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  for (const name of readdirSync(inCheckout("levels")).filter((name) => /^\d-2-.*\.level$/.test(name))) {
    await game.open(`#${codeOf(readFileSync(inCheckout(`levels/${name}`), "utf8"))}`);
    await game.until({ screen: "card", settled: true });
    await game.tap("Enter");
    await game.until({ screen: "play" });
    await expectFrame(game, 1, name);
    await game.tap("Escape");
  }
});

for (const [zoom, scale] of [
  [0.67, 1],
  [1.1, 2],
  [1.25, 2],
  [1.75, 3],
] as const) {
  test(`at a zoom of ${String(zoom)} each pixel is a whole square`, async ({ playwright, launchOptions, address }) => {
    // An emulated ratio would not change the size that a canvas is told.
    const args = [...(launchOptions.args ?? []), `--force-device-scale-factor=${String(zoom)}`];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: { width: 600, height: 400 }, deviceScaleFactor: zoom });
    await page.clock.install();
    const game = new Game(page, address);
    await game.open();
    await expectFrame(game, scale, `zoom-${String(zoom)}`);
    await page.setViewportSize({ width: 500, height: 300 });
    await game.settle();
    await expectFrame(game, Math.floor((500 * zoom) / 320), `zoom-${String(zoom)}-small`);
    await browser.close();
  });
}
