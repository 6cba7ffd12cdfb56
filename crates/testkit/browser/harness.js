// Runs the debug binaries, and opens the pages that they write.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function run(problem, args, options = {}) {
  const binary = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", problem);
  return execFileSync(binary, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28, ...options });
}

/** The browser that the `variable` gives, or else the first of its `names` on the path. */
export function find(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`${names[0]} is missing: install it, or set ${variable} to its path`);
  return path;
}

export function launch() {
  return chromium.launch({ executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]) });
}

/** The page of a hunt, whatever its exit code. */
export function huntPage(problem, args, cwd = root) {
  try {
    return run(problem, ["hunt", "--seed", "1", "--cases", "20", ...args], { cwd, stdio: "pipe" });
  } catch ({ stdout, stderr }) {
    assert.match(stdout, /<\/html>/, stderr);
    return stdout;
  }
}

/** Opens `html` from a file, offline. `problems` gathers script errors, dialogs and other requests. */
export async function open(browser, html, options = {}) {
  const file = join(mkdtempSync(join(scratch, "page-")), "page.html");
  writeFileSync(file, html);
  const page = await browser.newPage({ offline: true, ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => (problems.push("a dialog"), dialog.dismiss()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, problems };
}
