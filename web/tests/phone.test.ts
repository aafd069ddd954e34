// Fingers on a small screen.

import { expect, type Page } from "@playwright/test";

import { codeOf, CORRIDOR } from "./desktop.js";
import { test } from "./game.js";

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

/** Gives a function that puts fingers on exactly these controls. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (...buttons: string[]) => {
    const touchPoints = [];
    for (const [id, button] of buttons.entries()) {
      const box = await page.locator(`[data-button=${button}]`).boundingBox();
      if (box) touchPoints.push({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    expect(touchPoints).toHaveLength(buttons.length);
    await session.send("Input.dispatchTouchEvent", {
      type: buttons.length > 0 ? "touchStart" : "touchEnd",
      touchPoints,
    });
  };
}

test("two thumbs play a level from a link, sideways and upright", async ({ game, page }) => {
  await game.open(`#${codeOf(CORRIDOR.replace("P", "P" + ".".repeat(60)).replace("#", "#".repeat(61)))}`);
  await game.until({ screen: "card", settled: true });
  await game.shoot("phone-card");
  const hold = await fingersOn(page);
  await hold("South");
  await hold();
  await game.until({ screen: "play", settled: true });
  await hold("DPadLeft");
  await hold("DPadLeft", "South");
  await game.until({ held: "LJ" });
  await game.shoot("phone-sideways");
  await hold();
  await game.until({ held: "-" });
  await hold("Start");
  await hold();
  await game.until({ screen: "pause" });

  await page.setViewportSize({ width: 390, height: 844 });
  await game.settle();
  await game.shoot("phone-upright");
  await hold("Start");
  await hold();
  await game.until({ screen: "play" });
  await hold("DPadRight");
  await game.until({ finished: true, coins: 1 });
});

test("a finger picks a row and draws, and a key puts the controls away", async ({ game, page }) => {
  await game.open();
  await game.pick("title-editor");
  await game.tap("KeyN");
  await expect(page.locator("#controls")).toBeHidden();
  await page.touchscreen.tap(430, 190);
  await game.until({ screen: "editor", unsaved: true });
  await expect(page.locator("[data-button=East]")).toBeVisible();
  await expect(page.locator("[data-button=South]")).toBeHidden();
  await game.shoot("phone-editor");
  await game.reload();
  await page.touchscreen.tap(422, 200);
  await expect.poll(async () => (await game.status()).screen).not.toBe("title");
});
