// Saves that are carried, and saves that cannot be kept.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";

import { codeOf, CORRIDOR, inCheckout } from "./desktop.js";
import { type Game, test } from "./game.js";

/** Made by the desktop, whose own tests import it too. */
const SAMPLE = inCheckout("tests/samples/data-1.kado");

function contentsOf(zip: string) {
  return Object.entries(unzipSync(readFileSync(zip))).map(([name, bytes]) => [name, strFromU8(bytes)]);
}

async function openDataPage(game: Game) {
  await game.pick("title-options", "ArrowUp");
  await game.pick("option-data", "ArrowUp");
}

async function importFromDialog(game: Game, file: string) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.pick("data-import");
  await (await chooser).setFiles(file);
  await game.until({ screen: "import", state: "asking" });
  await game.shoot("import");
  await game.tap("Enter");
  await game.until({ state: "done", changed: 4, left_out: [] });
  await game.tap("Enter");
}

async function exported(game: Game) {
  await game.pick("data-export", "ArrowUp");
  await game.until({ state: "written" });
  await game.shoot("export");
  return game.download();
}

test("the desktop's export comes in and persists, and goes out again unchanged", async ({ game }) => {
  await game.open();
  await openDataPage(game);
  await importFromDialog(game, SAMPLE);
  await game.reload();
  await game.pick("title-play");
  await game.until({ screen: "map", cleared: 1, language: "de" });
  await game.reload();
  await openDataPage(game);
  expect(contentsOf(await exported(game))).toEqual(contentsOf(SAMPLE));
});

test("forbidden storage is told, and what is done meanwhile can be exported", async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await game.open();
  await game.until({ notice: expect.stringContaining("store nothing") });
  await game.shoot("storage-forbidden");
  await openDataPage(game);
  await importFromDialog(game, SAMPLE);
  expect(contentsOf(await exported(game))).toEqual(contentsOf(SAMPLE));
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
});

test("full storage is told, keeps what it had, and play goes on", async ({ game, page }) => {
  await game.open();
  await game.drop(SAMPLE);
  await game.until({ state: "asking" });
  await game.pick("data-take-records");
  await game.until({ state: "done" });
  await page.evaluate(() => {
    for (let [size, count] = [1 << 20, 0]; size > 0; count++) {
      try {
        localStorage.setItem(`another game ${String(count)}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.reload();
  await game.pick("title-play");
  await game.until({ screen: "map", cleared: 1 });
  await game.open(`#${codeOf(CORRIDOR)}`);
  await game.until({ screen: "card", settled: true });
  await game.until({ notice: expect.stringContaining("storage is full") });
  await game.shoot("storage-full");
  const before = await game.stored();
  await game.pick("card-keep", "ArrowRight");
  await game.until({ screen: "refusal" });
  expect((await game.stored()).toSorted()).toEqual(before.toSorted());
  await game.tap("Enter");
  await game.pick("card-play", "ArrowLeft");
  await page.keyboard.down("ArrowRight");
  await game.until({ finished: true });
});

test("a save that is damaged in the storage is told, and not written over", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    localStorage.setItem("kado:/settings.toml", "9 !");
  });
  await game.reload();
  await game.until({ notice: expect.stringContaining("settings.toml") });
  await game.pick("title-options", "ArrowUp");
  await game.tap("ArrowRight");
  expect(await page.evaluate(() => localStorage.getItem("kado:/settings.toml"))).toBe("9 !");
});
