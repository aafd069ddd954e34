// The editor, links, the clipboard and dropped files.

import { truncateSync } from "node:fs";

import { expect } from "@playwright/test";

import { codeOf, CORRIDOR, inCheckout, kado, written } from "./desktop.js";
import { test } from "./game.js";

test.describe("with the clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("a level that is drawn gets the desktop's rating, is kept, and opens from its link", async ({ game, page }) => {
    await game.open();
    await game.openEditor();
    await game.tap("^");
    await game.paint([12, 18], [17, 18]);
    await game.paint([21, 18], [26, 18]);
    const { difficulty } = await game.until({ unsaved: true, verdict: "solved" });
    expect(difficulty).toBeGreaterThan(1);
    await game.shoot("editor");
    await game.tap("Control+Shift+KeyC");
    await game.shoot("editor-link");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link.split("#")).toEqual([game.address, expect.stringMatching(/^kado1:/)]);
    expect(JSON.parse(kado("rate", link))).toMatchObject({ difficulty });

    await game.tap("Enter", "Control+KeyS");
    if ((await game.status()).dialog) await game.tap("Enter");
    await game.until({ unsaved: false });
    await game.reload();
    await game.pick("title-editor");
    await game.until({ screen: "shelf", ratings: [["solved", difficulty]] });

    await page.goto("about:blank");
    await game.open(link.slice(game.address.length));
    await game.until({ screen: "card", settled: true, difficulties: [Math.round(Number(difficulty) * 10)] });
    await game.shoot("card");
    await game.tap("Enter");
    await game.until({ screen: "play" });
  });

  test("Ctrl+V and the button both paste a code", async ({ game, page }) => {
    await game.open();
    await page.evaluate((code) => navigator.clipboard.writeText(`try this! ${code}`), codeOf(CORRIDOR));
    await game.tap("Control+KeyV");
    await game.until({ screen: "card", settled: true });
    await game.tap("Escape");
    await game.pick("title-packs");
    await game.pick("packs-paste", "ArrowRight");
    await game.until({ screen: "card" });
  });
});

test("a browser that refuses the clipboard still copies, and gives a box to paste into", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await game.open();
  await game.openEditor();
  await game.tap("Control+Shift+KeyC");
  await game.reload();
  await game.pick("title-packs");
  await game.shoot("packs");
  await game.pick("packs-paste", "ArrowRight");
  await expect(page.getByLabel("paste it here")).toBeFocused();
  await game.shoot("paste-box");
  await page.keyboard.press("Control+KeyV");
  await game.until({ screen: "card" });
});

test("a link that is cut short is refused, and any other fragment is ignored", async ({ game }) => {
  await game.open("#%E0<b>top");
  expect(await game.status()).toMatchObject({ screen: "title", notice: null });
  await game.open(`#${codeOf(CORRIDOR).slice(0, -9)}`);
  await game.until({ screen: "refusal" });
});

test("a dropped level is edited as a copy, which outlasts the tab unsaved", async ({ game }) => {
  await game.open();
  await game.drop(written("corridor.level", CORRIDOR));
  await game.until({ screen: "card", settled: true });
  await game.pick("card-edit", "ArrowRight");
  await game.until({ screen: "editor", unsaved: true, size: [16, 10] });
  await game.reload();
  await game.openEditor();
  await game.until({ unsaved: true, size: [16, 10] });
});

test("a dropped folder is kept as a pack, whose zip the desktop takes", async ({ game }) => {
  const folder = test.info().outputPath("my-pack");
  kado("new", folder);
  await game.open();
  await game.drop(folder);
  await game.until({ screen: "card", heading: "card-of-pack", settled: true });
  await game.pick("card-keep", "ArrowRight");
  await game.reload();
  await game.pick("title-packs");
  await game.until({ packs: 2 });
  await game.pick("packs-bundle", "ArrowRight");
  await game.until({ state: "written" });
  await game.shoot("zip");
  const zip = await game.download();
  expect(() => kado("check", zip)).not.toThrow();
  await game.drop(zip);
  await game.until({ screen: "card", heading: "card-of-pack" });
});

test("a dropped file that is too large or of no known kind is refused", async ({ game }) => {
  await game.open();
  const huge = written("huge.level", "");
  truncateSync(huge, 65 << 20);
  await game.drop(huge);
  await game.until({ notice: expect.stringMatching(/huge\.level.*64 MiB/) });
  await game.drop(inCheckout("Cargo.lock"));
  await game.until({ screen: "refusal" });
});

test("a text field takes keys, and an input method's text", async ({ game, page, context }) => {
  await game.open();
  await game.pick("title-packs");
  await game.pick("packs-new", "ArrowRight");
  await game.tap("Shift+KeyA", "Space", "KeyZ", "Backspace");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "かど", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.insertText("角");
  await game.settle();
  await page.keyboard.insertText("é");
  await game.until({ screen: "new-pack", title: "A 角é" });
});
