// The checkout's files, and the desktop's `kado`.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { test } from "@playwright/test";

/** Running right takes a coin and the goal. */
export const CORRIDOR = `name: Corridor\nrules: 2\n---\n${".\n".repeat(8)}..P..O........G.\n################\n`;

export function inCheckout(path: string) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function kado(...words: string[]) {
  return execFileSync(process.env.KADO ?? "kado", words, { encoding: "utf8", stdio: "pipe" }).trim();
}

export function written(name: string, contents: string | Buffer) {
  const file = test.info().outputPath(name);
  writeFileSync(file, contents);
  return file;
}

export function codeOf(level: string) {
  return kado("share", written("shared.level", level));
}
