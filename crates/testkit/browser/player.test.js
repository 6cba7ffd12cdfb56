// How the page's player is worked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOVING, PHONE, TAXI, caption, explain, generated, piece, place, title } from "./pages.js";

/** Case K is a row of K fish, so it has K steps. */
const SEAS = [1, 2, 3, 4].map((fish) => `5 9${" 1".repeat(fish)}${" 0".repeat(24 - fish)}\n`).join("\n");
/** A screen on which the page has nothing to scroll. */
const TALL = { viewport: { width: 1280, height: 1100 } };

test("buttons, keys and the slider move between steps", async () => {
  const page = await explain("taxi", [TAXI]);
  assert.equal(await piece(page), "3,1");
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
  assert.equal(await piece(page), "5,5");
  assert.match(await caption(page), /12 - 2 \(approach\) - 6 \(ride\) = 4/);
  await page.click("#slider");
  assert.equal(await place(page), "Step 2 of 3");
});

test("pause holds the piece where it is, and play goes on from there to the end", async () => {
  const page = await explain("taxi", [TAXI], { ...MOVING, ...TALL });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(250);
  const between = await piece(page);
  assert.match(between, /\d\.\d/, "between two cells");
  await page.click("#play");
  await page.clock.runFor(3_000);
  assert.equal(await piece(page), between);

  await page.click("#play");
  await page.clock.runFor(100);
  assert.notEqual(await piece(page), between);
  assert.equal(await place(page), "Step 1 of 3");
  await page.clock.runFor(12_000);
  assert.deepEqual([await title(page), await page.textContent("#play")], ["Answer: 21", "Play"]);
});

test("Back and reload keep the case and the step", async () => {
  const page = await explain("baby-shark", [], { input: SEAS });
  await page.selectOption("#cases", { index: 3 });
  await page.click("#next");
  await page.click("#next");
  const leaveAndReturn = async () => {
    await page.goto("about:blank");
    await page.goBack();
  };
  for (const act of [() => page.reload(), leaveAndReturn]) {
    await act();
    assert.equal(await page.inputValue("#cases"), "Case 4 of 4");
    assert.deepEqual([await place(page), await piece(page)], ["Step 2 of 4", "1,3"]);
  }
});

test("Back returns to the case chosen before, at its step", async () => {
  const page = await explain("baby-shark", [], { input: SEAS });
  await page.selectOption("#cases", { index: 2 });
  await page.click("#next");
  await page.selectOption("#cases", { index: 3 });
  await page.click("#next");
  await page.click("#next");
  await page.goBack();
  await page.locator("#now", { hasText: "Step 1 of 3" }).waitFor();
  assert.equal(await page.inputValue("#cases"), "Case 3 of 4");
  await page.goForward();
  await page.locator("#now", { hasText: "Step 2 of 4" }).waitFor();
});

test("an address that names no case or scene opens the nearest", async () => {
  const page = await explain("baby-shark", [], { input: SEAS });
  const file = page.url().split("#")[0];
  for (const [hash, expected] of [["case=2&scene=99", "Answer: 2"], ["case=0&scene=x", "Start"], ["case=9&scene=1", "Start"]]) {
    await page.goto(`${file}#${hash}`);
    await page.reload();
    assert.equal(await title(page), expected);
  }
});

test("the arrows step on a long page, but not where they could scroll a wide board", async () => {
  for (const [side, expected] of [[5, "Step 1 of 1"], [50, ""]]) {
    const input = `${side} 9 1${" 0".repeat(side * side - 2)}`;
    const page = await explain("baby-shark", [], { input, viewport: { width: 400, height: 300 } });
    await page.keyboard.press("ArrowRight");
    assert.equal(await place(page), expected);
  }
});

test("with nothing to scroll, the keys do what the hint says after any click", async () => {
  const page = await explain("baby-shark", [], { input: SEAS, ...TALL });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.selectOption("#cases", { index: 3 });
  const choose = async (selector) => {
    await page.click(selector);
    await page.keyboard.press("Escape");
  };
  for (const click of [
    ...["#next", "#back", "#theme", "#slider", "#scenes li:nth-child(2) button", "summary"].map((it) => () => page.click(it)),
    () => choose("#cases"),
    () => choose("#speed"),
  ]) {
    await click();
    for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowLeft", "Space"]) await page.keyboard.press(key);
    assert.deepEqual([await place(page), await page.textContent("#play")], ["Step 2 of 4", "Pause"]);
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
  }
  assert.equal(await page.inputValue("#speed"), "1");
});

test("Space works a button that was reached by Tab", async () => {
  const page = await explain("taxi", [TAXI]);
  await page.click("#play");
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.deepEqual([await place(page), await page.textContent("#play")], ["Step 1 of 3", "Play"]);
});

test("Tab passes the step box while it plays, and typing there stops it", async () => {
  const page = await explain("baby-shark", [], { input: SEAS.split("\n\n")[3] });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.click("#play");
  await page.focus("#slider");
  for (const key of ["Tab", "Tab", "Shift+Tab"]) await page.keyboard.press(key);
  await page.clock.runFor(1_500);
  assert.deepEqual([await place(page), await page.textContent("#play")], ["Step 2 of 4", "Pause"]);

  await page.keyboard.type("1");
  await page.clock.runFor(3_000);
  await page.keyboard.press("Enter");
  assert.deepEqual([await place(page), await page.textContent("#play")], ["Step 1 of 4", "Play"]);
});

test("a long list is one stop for Tab, and a step can be typed", async () => {
  const page = await explain("taxi", [], { input: generated("taxi", "20 400 ") });
  await page.focus("#speed");
  await page.keyboard.press("Tab");
  assert.equal(await page.textContent("#scenes :focus"), "Start");
  await page.keyboard.press("Tab");
  assert.equal(await page.textContent(":focus"), "The input");

  for (const [typed, expected] of [["237", 237], ["9999", 400], ["0", 1]]) {
    await page.click("#step");
    await page.keyboard.type(`${typed}\n`);
    assert.equal(await place(page), `Step ${expected} of 400`);
  }
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("#step"), "2");
});

test("the list stays still under a double click", async () => {
  for (const screen of [{}, PHONE]) {
    const page = await explain("taxi", [], { input: generated("taxi", "20 400 "), ...screen });
    for (const step of [6, 200, 203]) {
      const entry = page.locator("#scenes button").nth(step);
      await entry.scrollIntoViewIfNeeded();
      const box = await entry.boundingBox();
      await page.mouse.dblclick(box.x + 40, box.y + box.height / 2, { delay: 30 });
      assert.equal(await place(page), `Step ${step} of 400`);
      assert.deepEqual(await entry.boundingBox(), box);
    }
  }
});
