// The page before the game runs, and when it cannot.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { gunzipSync } from "node:zlib";

import { expect } from "@playwright/test";

import { inCheckout } from "./desktop.js";
import { Game, SITE, test } from "./game.js";

test("the whole folder is at most 8 MB", () => {
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).map((name) => statSync(`${SITE}/${name}`));
  expect(files.reduce((sum, file) => sum + file.size, 0)).toBeLessThanOrEqual(8_000_000);
});

test("the game names no folder of the machine that built it", () => {
  const game = gunzipSync(readFileSync(`${SITE}/kado.wasm.gz`));
  expect([`${homedir()}/.`, inCheckout("src")].filter((folder) => game.includes(folder))).toEqual([]);
});

test("a bar follows a slow download", async ({ game, page, context }) => {
  const session = await context.newCDPSession(page);
  const throttle = (downloadThroughput: number) =>
    session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput,
      uploadThroughput: -1,
    });
  await throttle(500_000);
  await page.goto(game.address, { waitUntil: "commit" });
  const share = () =>
    page.getByRole("progressbar", { name: "Loading" }).evaluate((bar: HTMLProgressElement) => bar.value);
  await expect.poll(share, { intervals: [100] }).toBeGreaterThan(0.3);
  expect(await share()).toBeLessThan(1);
  await game.shoot("loading");
  await throttle(-1);
  await expect(page.locator("#notice")).toBeHidden();
});

test("it loads from a host that has the browser unpack it", async ({ game, page }) => {
  await page.route("**/kado.wasm.gz", (route) =>
    route.fulfill({ body: gunzipSync(readFileSync(`${SITE}/kado.wasm.gz`)) }),
  );
  await game.open();
  await game.until({ screen: "title" });
});

test("a download that breaks off is told", async ({ game, page }) => {
  await page.route("**/kado.wasm.gz", (route) =>
    route.fulfill({ body: readFileSync(`${SITE}/kado.wasm.gz`).subarray(0, 99_999) }),
  );
  await page.goto(game.address);
  await expect(page.getByRole("status")).toHaveText("Kado could not be loaded.");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("#notice")).toBeHidden();
});

test("without WebGL2 the page says so in the browser's language", async ({ playwright, launchOptions, address }) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...(launchOptions.args ?? []), "--disable-webgl2"],
  });
  const page = await browser.newPage({ locale: "de-AT" });
  await page.goto(address);
  await expect(page.getByRole("status")).toContainText("Kado braucht WebGL2");
  await new Game(page, address).shoot("no-webgl2");
  await browser.close();
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the game takes the browser's language, and a lost picture is told", async ({ game, page, complaints }) => {
    await game.open();
    await game.until({ language: "zh-Hans" });
    await page.locator("#game").evaluate((canvas: HTMLCanvasElement) => {
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    });
    await expect(page.getByRole("status")).toContainText("Kado不得不停止");
    await page.close();
    // The engine may have logged the loss.
    complaints.length = 0;
  });
});
