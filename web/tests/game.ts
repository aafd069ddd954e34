// The game in a tab, served from a sub-path. Any error, and any request to another host, fails the test.

import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { test as base, expect, type Page } from "@playwright/test";
import sirv from "sirv";

import type * as Exports from "../page/kado.js";
import { inCheckout } from "./desktop.js";

export const SITE = process.env.KADO_SITE ?? inCheckout("target/site");
const SUB_PATH = "/games/my%20kado/";

export type Status = Record<string, unknown>;
type Probe = "status" | "replayHash" | "generatedLevel" | "paintedFrame";

export class Game {
  constructor(
    readonly page: Page,
    readonly address: string,
  ) {}

  async open(fragment = "") {
    await this.page.goto(this.address + fragment);
    await this.loaded();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  private async loaded() {
    await expect(this.page.locator("#notice")).toBeHidden();
    await this.until({ settled: true });
  }

  /** Calls one of `src/engine/browser/probes.rs`. */
  async probe<Name extends Probe>(name: Name, ...values: Parameters<(typeof Exports)[Name]>) {
    const call = async ([script, name, values]: readonly [string, Probe, unknown[]]) =>
      ((await import(script)) as Record<Probe, (...values: unknown[]) => unknown>)[name](...values);
    return (await this.page.evaluate(call, [`${this.address}kado.js`, name, values] as const)) as ReturnType<
      (typeof Exports)[Name]
    >;
  }

  async status() {
    return JSON.parse((await this.probe("status")) ?? "{}") as Status;
  }

  async until(wanted: Status) {
    await expect.poll(() => this.status(), { intervals: [50] }).toMatchObject(wanted);
    return this.status();
  }

  /** Until what was just done has had its effect. */
  async settle() {
    const { time } = await this.status();
    await expect.poll(async () => (await this.status()).time, { intervals: [20] }).toBeGreaterThan(Number(time) + 1);
    await this.until({ settled: true });
  }

  async tap(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** Moves through a menu to the row with this message, and picks it. */
  async pick(id: string, way = "ArrowDown") {
    if ((await this.status()).demo) await this.tap("KeyQ");
    for (let rows = 0; rows < 12 && (await this.status()).selected !== id; rows++) await this.tap(way);
    expect(await this.status()).toMatchObject({ selected: id });
    await this.tap("Enter");
  }

  /** From the title of a new player. */
  async startCampaign() {
    await this.pick("title-play");
    while ((await this.status()).screen !== "play") await this.tap("Enter");
  }

  /** From the title, on a new level. */
  async openEditor() {
    await this.pick("title-editor");
    await this.tap("KeyN");
    await this.until({ screen: "editor" });
  }

  /** Drags the editor's tool from one tile to another, at the first zoom. */
  async paint(...tiles: [column: number, row: number][]) {
    const [left, top] = (await this.status()).origin as [number, number];
    const scale = (this.page.viewportSize()?.width ?? 0) / 480;
    for (const [index, [column, row]] of tiles.entries()) {
      await this.page.mouse.move((left + column * 8 + 4) * scale, (top + row * 8 + 4) * scale);
      if (index === 0) await this.page.mouse.down();
      await this.settle();
    }
    await this.page.mouse.up();
    await this.settle();
  }

  /** As from a file manager. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 99,
        y: 99,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  /** Picks the row that downloads, and gives the file. */
  async download() {
    const started = this.page.waitForEvent("download");
    await this.tap("Enter");
    const file = base.info().outputPath((await started).suggestedFilename());
    await (await started).saveAs(file);
    return file;
  }

  stored() {
    return this.page.evaluate(() => Object.keys(localStorage));
  }

  /** Leaves a picture in `web/results`. */
  shoot(name: string) {
    return this.page.screenshot({ path: inCheckout(`web/results/${name}.png`) });
  }
}

export const test = base.extend<{ game: Game; complaints: string[] }, { address: string }>({
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const serve = sirv(SITE, { dev: true });
      const server = createServer((request, response) => {
        if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length - 1);
        // The plainest of hosts, which knows nothing of `.gz`.
        if (request.url.endsWith(".gz")) return void createReadStream(SITE + request.url).pipe(response);
        serve(request, response);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      await use(`http://127.0.0.1:${String((server.address() as AddressInfo).port)}${SUB_PATH}`);
      server.close();
    },
    { scope: "worker" },
  ],
  complaints: async ({ context, address }, use) => {
    const complaints: string[] = [];
    context.on("weberror", (thrown) => complaints.push(String(thrown.error().stack)));
    context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    context.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
    await use(complaints);
    expect(complaints).toEqual([]);
  },
  game: async ({ page, address, complaints }, use) => {
    expect(complaints).toEqual([]);
    await use(new Game(page, address));
  },
});
