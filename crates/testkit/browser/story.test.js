// What the page of `explain --format html` shows.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratch } from "./harness.js";
import { PHONE, TAXI, caption, cellsOf, explain, fillOf, generated, overflow, place, title } from "./pages.js";

test("every fixture steps to its answer", async () => {
  for (const folder of ["taxi/ok", "baby-shark/ok", "marble-escape/ok", "marble-escape/blog"]) {
    const path = (name) => join(root, "fixtures", folder, name);
    const names = readdirSync(path("")).filter((name) => name.endsWith(".in") && !name.startsWith("pasted-"));
    const input = names.map((name) => readFileSync(path(name), "utf8")).join("\n");
    const page = await explain(folder.split("/")[0], [], { input });
    assert.equal(await page.locator("#cases option").count(), names.length);
    for (const [index, name] of names.entries()) {
      await page.selectOption("#cases", { index });
      await page.$$eval("#scenes button", (buttons) => buttons.forEach((button) => button.click()));
      const answer = readFileSync(path(name.replace(/in$/, "out")), "utf8").trim();
      assert.equal(await title(page), `Answer: ${answer}`, name);
    }
  }
});

test("the theme follows the system and its button, whose choice survives a reload", async () => {
  const page = await explain("taxi", [TAXI], { colorScheme: "dark" });
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  assert.ok((await red()) < 50);
  await page.click("#theme");
  assert.ok((await red()) > 200);
  await page.reload();
  assert.ok((await red()) > 200);
  await page.click("#theme");
  assert.ok((await red()) < 50);
});

test("on a phone the first caption is on the first screen", async () => {
  const viewport = { width: 360, height: 640 };
  for (const [problem, args, input] of [
    ["marble-escape", ["fixtures/marble-escape/blog/only-blue-moves.in", "--got", "-1"]],
    ["taxi", ["--got", "-1", "--lang", "ko"], readFileSync(join(root, TAXI), "utf8")],
    ["baby-shark", [], `50 9${" 0".repeat(2499)}`],
  ]) {
    const page = await explain(problem, args, { input, ...PHONE, viewport });
    const { y, height } = await page.locator("#now").boundingBox();
    assert.ok(y + height <= viewport.height, `${problem}: it ends at ${y + height}`);
    assert.equal(await overflow(page), 0);
  }
});

test("400 passengers fit a small phone", async () => {
  const input = generated("taxi", "20 400 ");
  const page = await explain("taxi", [], { input, ...PHONE, viewport: { width: 360, height: 740 } });
  assert.equal(await overflow(page), 0);
  assert.equal(await page.$eval("#frame", (frame) => frame.scrollWidth - frame.clientWidth), 0);
  const { y, height } = await page.locator("#play").boundingBox();
  assert.ok(height >= 44 && y + height < 740);
  await page.tap("#next");
  assert.equal(await place(page), "Step 1 of 400");
});

test("on a phone the digits of a large board can be read", async () => {
  const sea = (side) => `${side} 9${" 1 2 3".repeat((side * side - 1) / 3)}`;
  for (const [problem, input] of [["taxi", generated("taxi", "20 400 ")], ["baby-shark", sea(20)], ["baby-shark", sea(50)]]) {
    const page = await explain(problem, [], { input, ...PHONE });
    const pixels = await page.$$eval("#board .tile:not([transform]) .badge, #board .axis", (texts) =>
      texts.map((text) => text.getAttribute("font-size") * text.getScreenCTM().d),
    );
    assert.ok(pixels.length > 400 && Math.min(...pixels) >= 10, `a font of ${Math.min(...pixels)} px`);
    assert.equal(await overflow(page), 0);
  }
});

test("on a phone food is solid, and an equal fish is pale", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await explain("baby-shark", [], { input: `20 9${" 1 2 3".repeat(133)}`, colorScheme, ...PHONE });
    assert.equal((await fillOf(page, "#board .green")).opacity, 1);
    assert.ok((await fillOf(page, "#board .purple")).opacity < 0.3);
    const [onFood, onEqual] = [await fillOf(page, "#board .green + .badge"), await fillOf(page, "#board .purple + .badge")];
    assert.ok(Math.abs(onFood.green - onEqual.green) > 200, "one number is light and the other dark");
  }
});

test("on a phone the chooser shows the case's number", async () => {
  const file = join(scratch, `${"a-long-name-".repeat(9)}.in`);
  copyFileSync(join(root, "fixtures/taxi/ok/pasted-from-powershell.in"), file);
  const page = await explain("taxi", [file], PHONE);
  assert.deepEqual(await page.locator("#cases option").allTextContents(), ["Case 1 of 2", "Case 2 of 2"]);
  assert.ok((await page.locator("#cases").boundingBox()).width < 200);
  assert.equal(await overflow(page), 0);
});

test("a sibling has its own title", async () => {
  const page = await explain("marble-escape", ["--problem", "15653", "fixtures/marble-escape/ok/one-tilt.in"]);
  assert.equal(await page.title(), "Marble Escape 4 (BOJ 15653)");
  assert.equal(await page.textContent("h1"), "Marble Escape 4 (BOJ 15653)");
});

test("the taxi does not hide a passenger on its cell", async () => {
  // Passenger 1 waits under the taxi, and is taken to the cell of passenger 2.
  const page = await explain("taxi", [], { input: "2 2 9\n0 0\n0 0\n1 1\n1 1 1 2\n1 2 2 2" });
  for (const number of ["1", "2"]) {
    const badge = await page.locator("#board .badge", { hasText: number }).boundingBox();
    const taxi = await page.locator("#board .piece").boundingBox();
    const apart = (axis, size) => Math.abs(badge[axis] + badge[size] / 2 - taxi[axis] - taxi[size] / 2);
    assert.ok(apart("y", "height") > taxi.height / 2, "the number is clear of the taxi");
    assert.ok(apart("y", "height") < taxi.height * 2 && apart("x", "width") < taxi.width, "they share a cell");
    await page.click("#next");
  }
});

test("the legend has both trails, as they are drawn", async () => {
  const page = await explain("taxi", [TAXI]);
  await page.click("#next");
  const styles = (selector) => page.$$eval(selector, (lines) => lines.map((line) => line.getAttribute("class")));
  assert.deepEqual(await styles("#board .trail"), ["trail dotted", "trail"]);
  assert.deepEqual(await styles("#legend .trail"), ["trail dotted", "trail"]);
  const meanings = await page.locator("#legend li:has(.trail)").allTextContents();
  assert.deepEqual(meanings, ["way of the taxi (approach)", "way of the taxi (ride)"]);
});

test("the walls change in the step in which the shark grows", async () => {
  const page = await explain("baby-shark", [], { input: "3\n9 1 1\n0 0 0\n3 0 4" });
  const walls = () => cellsOf(page, '.tile[style*="stone"]');
  await page.click("#next");
  assert.deepEqual(await walls(), ["3,1", "3,3"]);
  await page.click("#next");
  assert.match(await caption(page), /grows from 2 to 3.* cannot pass fish of size 4\./);
  assert.deepEqual(await walls(), ["3,3"]);
  assert.deepEqual(await cellsOf(page, '.tile[style*="green"]'), [], "the meals are gone");
});

test("a Korean page has no English left", async () => {
  const page = await explain("taxi", ["--lang", "ko"], { input: readFileSync(join(root, TAXI), "utf8").repeat(2) });
  await page.click("#next");
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  const words = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
    return [document.body.innerText, ...labels].join(" ").match(/[A-Za-z]{2,}/g);
  });
  assert.deepEqual(words, ["BOJ", "stdin", "Space", "Home", "End"]);
});

test("a file's name stays text", { skip: process.platform === "win32" }, async () => {
  const file = join(scratch, "<!--<script><img src=x onerror=alert(1)>반례.in");
  copyFileSync(join(root, TAXI), file);
  const page = await explain("taxi", [file]);
  assert.equal(await page.textContent("#heading"), file);
  assert.equal(await page.locator("img").count(), 0);
});

test("on a phone the board of --got is on the first screen, and a tapped step shows its caption", async () => {
  const wrong = await explain("marble-escape", ["fixtures/marble-escape/blog/only-blue-moves.in", "--got", "-1"], PHONE);
  const board = await wrong.locator("#board").boundingBox();
  assert.ok(board.y + board.height <= PHONE.viewport.height);

  const page = await explain("taxi", [], { input: generated("taxi", "20 400 "), ...PHONE });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.locator("#scenes button").nth(3).tap();
  assert.ok((await page.locator("#now").boundingBox()).y >= 0);
});
