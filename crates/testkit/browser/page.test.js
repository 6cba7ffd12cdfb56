// The page of `explain --format html`, in a real browser.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { launch, open, root, run, scratch } from "./harness.js";

const TAXI = "fixtures/taxi/ok/three-passengers.in";
const browser = await launch();
let opened = [];

async function explain(problem, args, { input, ...options } = {}) {
  const html = run(problem, ["explain", "--format", "html", ...args], { input, stdio: "pipe" });
  opened.push(await open(browser, html, options));
  return opened.at(-1).page;
}

const title = (page) => page.textContent("#title");
const piece = (page) => page.locator("#board .piece").last().locator("..").getAttribute("transform");

afterEach(async () => {
  const pages = opened.splice(0);
  for (const { page } of pages) await page.close();
  assert.deepEqual(pages.flatMap(({ problems }) => problems), []);
});
after(() => browser.close());

test("every fixture steps to its answer", async () => {
  for (const folder of ["taxi/ok", "baby-shark/ok", "marble-escape/ok", "marble-escape/blog"]) {
    const path = (name) => join(root, "fixtures", folder, name);
    const names = readdirSync(path("")).filter((name) => name.endsWith(".in") && !name.startsWith("pasted-"));
    const input = names.map((name) => readFileSync(path(name), "utf8")).join("\n");
    const page = await explain(folder.split("/")[0], [], { input, reducedMotion: "reduce" });
    assert.equal(await page.locator("#cases option").count(), names.length);
    for (const [index, name] of names.entries()) {
      await page.selectOption("#cases", { index });
      await page.$$eval("#scenes button", (buttons) => buttons.forEach((button) => button.click()));
      const answer = readFileSync(path(name.replace(/in$/, "out")), "utf8").trim();
      assert.equal(await title(page), `Answer: ${answer}`, name);
    }
  }
});

test("buttons, keys and the slider move between steps", async () => {
  const page = await explain("taxi", [TAXI], { reducedMotion: "reduce" });
  assert.equal(await piece(page), "translate(0,48)");
  for (const [act, expected] of [
    [() => page.click("#next"), "Passenger 2"],
    [() => page.keyboard.press("ArrowRight"), "Passenger 3"],
    [() => page.click("#back"), "Passenger 2"],
    [() => page.keyboard.press("End"), "Answer: 21"],
    [() => page.keyboard.press("ArrowLeft"), "Passenger 1"],
    [() => page.keyboard.press("Home"), "Start"],
    [() => page.locator("#slider").fill("1"), "Passenger 2"],
  ]) {
    await act();
    assert.match(await title(page), new RegExp(`^${expected}`));
  }
  assert.equal(await piece(page), "translate(96,96)");
  assert.match(await page.textContent("#caption"), /12 - 2 \(approach\) - 6 \(ride\) = 4/);
});

test("play moves the piece smoothly, pauses, and stops at the end", async () => {
  const page = await explain("taxi", [TAXI]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(250);
  assert.match(await piece(page), /\d\.\d/, "between two cells");
  await page.click("#play");
  await page.clock.runFor(20_000);
  assert.match(await title(page), /^Passenger 2/);
  await page.click("#play");
  await page.clock.runFor(20_000);
  assert.deepEqual([await title(page), await page.textContent("#play")], ["Answer: 21", "Play"]);
});

test("the theme follows the system and its button", async () => {
  const page = await explain("taxi", [TAXI], { colorScheme: "dark" });
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  assert.ok((await red()) < 50);
  await page.click("#theme");
  assert.ok((await red()) > 200);
});

test("400 passengers fit a phone", async () => {
  const cases = run("taxi", ["gen", "--seed", "1", "--count", "60"]).split("\n\n");
  const input = cases.find((text) => text.startsWith("20 400 "));
  const page = await explain("taxi", [], { input, viewport: { width: 360, height: 740 }, hasTouch: true });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const { y, height } = await page.locator("#play").boundingBox();
  assert.ok(height >= 44 && y + height < 740);
  await page.tap("#next");
  assert.equal(await page.textContent("#place"), "Step 1 of 400");
});

test("a file's name stays text", { skip: process.platform === "win32" }, async () => {
  const file = join(scratch, "<!--<script><img src=x onerror=alert(1)>반례.in");
  copyFileSync(join(root, TAXI), file);
  const page = await explain("taxi", [file]);
  assert.equal(await page.textContent("#heading"), file);
  assert.equal(await page.locator("img").count(), 0);
});
