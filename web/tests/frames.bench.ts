// How long the page's thread is held at a time, while the game does each kind of long work.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { codeOf, inCheckout, kado } from "./desktop.js";
import { type Game, test } from "./game.js";

/** In milliseconds. */
const LIMIT = 50;
const LONGEST_LEVEL = readFileSync(inCheckout("levels/6-5-comet.level"), "utf8");

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds, by the clock and on the processor. */
  dur?: number;
  tdur?: number;
}

/** The processor's time leaves out the wait for a software GPU, and for other programs. */
function summary(tasks: TraceEvent[], measure: "dur" | "tdur") {
  const times = tasks.map((task) => (task[measure] ?? 0) / 1000).toSorted((one, other) => one - other);
  const at = (share: number) => (times[Math.floor((times.length - 1) * share)] ?? 0).toFixed(1);
  return `median ${at(0.5)}, 99% ${at(0.99)}, longest ${at(1)} ms, ${String(times.filter((time) => time > LIMIT).length)} over`;
}

function measure(name: string, prepare: (game: Game) => Promise<unknown>, work: (game: Game) => Promise<unknown>) {
  test(name, async ({ game, browser, page }) => {
    await game.open();
    await prepare(game);
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
    await work(game);
    const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
    const frame = traceEvents.find((event) => event.name === "FireAnimationFrame");
    const isOwn = (event: TraceEvent) => event.pid === frame?.pid && event.tid === frame.tid;
    // The many tasks that are shorter than this are no frames.
    const tasks = traceEvents.filter((event) => event.name === "RunTask" && isOwn(event) && (event.tdur ?? 0) > 1000);
    console.log(
      `${name}: ${String(tasks.length)} tasks\n  processor: ${summary(tasks, "tdur")}\n  clock:     ${summary(tasks, "dur")}`,
    );
    expect(Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000).toBeLessThanOrEqual(LIMIT);
  });
}

const nothing = () => Promise.resolve();

async function openCard(game: Game) {
  await game.open(`#${codeOf(LONGEST_LEVEL)}`);
  await game.until({ screen: "card", settled: true });
}

measure("opening the campaign and its first level", nothing, (game) => game.startCampaign());

measure(
  "playing",
  (game) => game.startCampaign(),
  async (game) => {
    await game.page.keyboard.down("ArrowRight");
    for (let jump = 0; jump < 20; jump++) await game.page.keyboard.press("Space", { delay: 400 });
  },
);

measure(
  "Show me",
  (game) => game.startCampaign(),
  async (game) => {
    await game.tap("Escape");
    await game.pick("pause-show-me");
    await game.until({ screen: "show-me" });
  },
);

measure("reading and rating a link", nothing, async (game) => {
  await openCard(game);
  await game.until({ difficulties: [expect.any(Number)] });
});

// These two have the longest steps on the desktop.
for (const name of ["2-2-three-keys", "2-9-tock"]) {
  measure(`rating ${name}`, nothing, async (game) => {
    await game.drop(inCheckout(`levels/${name}.level`));
    await game.until({ difficulties: [expect.any(Number)] });
  });
}

measure("the editor's live playtest", openCard, async (game) => {
  await game.pick("card-edit", "ArrowRight");
  await game.until({ verdict: "solved" });
});

measure(
  "generating a day's levels",
  (game) => game.pick("title-challenges"),
  async (game) => {
    await game.pick("challenge-daily", "ArrowRight");
    await game.until({ made: 3 });
  },
);

measure("listing time attack and starting a race", nothing, async (game) => {
  await game.pick("title-challenges");
  await game.pick("challenge-trials", "ArrowRight");
  await game.tap("ArrowRight", "ArrowLeft", "Enter");
  await game.until({ screen: "rivals" });
});

measure("racing a dropped replay", nothing, async (game) => {
  await game.drop(inCheckout("levels/6-5-comet.replay"));
  await game.until({ screen: "card", settled: true });
  await game.tap("Enter");
  await game.until({ screen: "trial" });
});

measure("listing packs and opening one", nothing, async (game) => {
  await game.pick("title-packs");
  await game.tap("Enter");
  expect((await game.status()).screen).not.toBe("packs");
});

measure("keeping a pack and making its zip", nothing, async (game) => {
  const folder = test.info().outputPath("my-pack");
  kado("new", folder);
  await game.drop(folder);
  await game.until({ screen: "card", settled: true });
  await game.pick("card-keep", "ArrowRight");
  await game.tap("Escape");
  await game.pick("title-packs");
  await game.pick("packs-bundle", "ArrowRight");
  await game.until({ state: "written" });
});

measure("import and export", nothing, async (game) => {
  await game.drop(inCheckout("tests/samples/data-1.kado"));
  await game.until({ state: "asking" });
  await game.tap("Enter");
  await game.until({ state: "done" });
  await game.tap("Enter");
  await game.pick("title-options", "ArrowUp");
  await game.pick("option-data", "ArrowUp");
  await game.pick("data-export");
  await game.until({ state: "written" });
});

measure("keeping a pack as large as the campaign", dropCampaign, (game) => game.pick("card-keep", "ArrowRight"));

measure("editing the workshop's pack", nothing, async (game) => {
  await game.pick("title-packs");
  await game.pick("card-edit", "ArrowRight");
  await game.until({ screen: "shelf" });
});

measure("editing a pack as large as the campaign", dropCampaign, (game) => game.pick("card-edit", "ArrowRight"));

async function dropCampaign(game: Game) {
  await game.drop(inCheckout("levels"));
  await game.until({ screen: "card", settled: true });
}
