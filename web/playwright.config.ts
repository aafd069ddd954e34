import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  // WebGL2 without a graphics card, and no calls home.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
};

export default defineConfig({
  testDir: "tests",
  outputDir: "results",
  workers: 1,
  reporter: "list",
  // Only a hang takes this long.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  // A software GPU pays for each pixel.
  use: { launchOptions, viewport: { width: 480, height: 270 }, locale: "en-GB", screenshot: "only-on-failure" },
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
});
