// How the page draws a run that goes wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "./harness.js";
import { PHONE, caption, cellsOf, explain, fillOf, piece, place, title } from "./pages.js";

const ONLY_BLUE_MOVES = ["fixtures/marble-escape/blog/only-blue-moves.in", "--got", "-1"];

/** A mistake's title, a case that shows it, and the wrong answer there, unless it gives none. */
function witness(problem, id) {
  const text = run(problem, ["mistakes", id, "--lang", "en"]);
  const [, name, input, got] = text.match(/^(.*?):.*?\n\n(.*)Right answer.*Its answer[a-z, ]+(-?\d+)?/s);
  return { name, input, got };
}

const choose = (page, name) => page.locator("#notice").getByText(name, { exact: true }).click();

const places = (page) =>
  page.$$eval("#scenes button", (buttons) =>
    buttons.map((button) => (button.click(), document.querySelector("#now small").textContent)),
  );

test("the page opens where the runs part, with both choices on that board", async () => {
  // After the first passenger the taxi is at (2, 2), and two others are as near.
  const input = "3 3 9\n0 0 0\n0 0 0\n0 0 0\n2 3\n2 3 2 2\n1 2 1 3\n2 1 1 1";
  const page = await explain("taxi", ["--got", "10"], { input });
  assert.equal(await place(page), "The runs part at step 2");
  const { name } = witness("taxi", "column-first");
  await choose(page, name);
  assert.equal(await title(page), name);
  assert.deepEqual(await cellsOf(page, ".goal:not(.wrong)"), ["1,2"]);
  assert.deepEqual(await cellsOf(page, ".goal.wrong"), ["2,1"]);
  assert.deepEqual(await cellsOf(page, ".piece.wrong"), ["2,1"]);
  assert.deepEqual(await page.locator("#board .badge").allTextContents(), ["2", "3"], "who waits at that step");

  await page.keyboard.press("End");
  assert.equal(await title(page), "Answer: 8");
  assert.deepEqual(await cellsOf(page, ".wrong"), []);
});

test("every mistake opens at the step that JSON names, and the board marks the wrong run", async () => {
  let count = 0;
  for (const problem of ["taxi", "baby-shark", "marble-escape"]) {
    for (const id of run(problem, ["mistakes"]).match(/^[a-z-]+(?= {2})/gm)) {
      const { name, input, got } = witness(problem, id);
      if (got === undefined) continue;
      const json = JSON.parse(run(problem, ["explain", "--format", "json", "--got", got], { input }));
      const page = await explain(problem, ["--got", got], { input });
      assert.match(await place(page), /^The runs part/, id);
      await choose(page, name);
      const { step } = json.got.mistakes.find((mistake) => mistake.id === id);
      assert.deepEqual([await title(page), await place(page)], [name, `The runs part at step ${step}`]);
      assert.ok(await page.locator("#board .wrong").count(), id);
      assert.ok(await page.locator("#board .cross").count(), id);
      await page.close();
      count++;
    }
  }
  assert.ok(count >= 60);
});

test("a cross stands where the program gives up, as in the legend", async () => {
  const { name, input } = witness("taxi", "empty-tank-fails");
  const page = await explain("taxi", ["--got", "-1"], { input });
  await choose(page, name);
  assert.deepEqual(await cellsOf(page, ".trouble.wrong"), ["2,1"]);
  assert.deepEqual(new Set(await cellsOf(page, ".cross")), new Set(["2,1"]));
  assert.equal(await page.textContent("#legend li:has(.trouble.wrong):has(.cross)"), "where the program gives up");
});

test("a wrong run that ends on the right cell by a wrong way has its cross", async () => {
  // The shark may pass the fish of its own size. The wrong run swims round it.
  const page = await explain("baby-shark", ["--got", "4"], { input: "3\n9 2 1\n0 0 0\n0 0 0" });
  await choose(page, witness("baby-shark", "equal-is-wall").name);
  assert.deepEqual(await cellsOf(page, ".cross"), ["1,3"]);
});

test("a wrong run's trail is seen on a wall", async () => {
  const page = await explain("baby-shark", ["--got", "2"], { input: "3\n9 3 1\n0 0 0\n0 0 0" });
  await choose(page, witness("baby-shark", "swims-through-bigger").name);
  const clip = await page.locator("#board .tile").first().boundingBox();
  // Walls are drawn first. This is only the middle of one, which no neighbour reaches.
  const picture = () => page.screenshot({ clip: { ...clip, x: clip.x + clip.width / 4, width: clip.width / 2 } });
  const withTrail = await picture();
  await page.$eval("#board .trail.wrong", (trail) => trail.remove());
  assert.ok(!withTrail.equals(await picture()));
});

test("on a phone a chosen mistake has its board and its caption on the screen", async () => {
  for (const lang of ["en", "ko"]) {
    const page = await explain("marble-escape", [...ONLY_BLUE_MOVES, "--lang", lang], PHONE);
    for (const button of await page.locator("#notice button").all()) {
      await button.tap();
      const [board, words] = [await page.locator("#board").boundingBox(), await page.locator("#now").boundingBox()];
      assert.ok(words.y >= 0 && board.y + board.height <= PHONE.viewport.height, await title(page));
    }
  }
});

test("the wrong blue marble is blue, also in the dark", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await explain("marble-escape", ONLY_BLUE_MOVES, { colorScheme, ...PHONE });
    await choose(page, witness("marble-escape", "remembers-red-only").name);
    assert.equal(await page.textContent("#board .piece.wrong"), "B");
    const { red, green, blue } = await fillOf(page, "#board .piece.wrong .sprite");
    assert.ok(blue > green && green > red);
  }
});

test("an answer that no mistake gives is said at the top", async () => {
  const page = await explain("baby-shark", ["--got", "777"], { input: "2\n9 1\n0 0" });
  assert.match(await page.textContent("#notice"), /^Your answer: 777\. No known mistake/);
  assert.equal(await title(page), "Start");
});

test("a marble -1 plays its failing tilts", async () => {
  const long = await explain("marble-escape", ["fixtures/marble-escape/ok/eleven-tilts-are-too-many.in"]);
  assert.equal((await places(long)).at(-2), "A try that fails: step 11 of 11");
  await long.keyboard.press("ArrowLeft");
  assert.match(await caption(long), /Red drops.*past the limit of 10/);

  const both = await explain("marble-escape", [], { input: "3 5\n#####\n#ORB#\n#####" });
  assert.equal(await piece(both), "2,4");
  await both.click("#next");
  assert.deepEqual(await cellsOf(both, ".piece"), ["2,2", "2,2"]);
  assert.match(await caption(both), /Blue has dropped, so this sequence fails/);
  await both.click("#next");
  assert.equal(await title(both), "Answer: -1");
});

test("under --max-tilts a mistake does not name the judge's limit", async () => {
  const file = "fixtures/marble-escape/ok/eleven-tilts-are-too-many.in";
  const page = await explain("marble-escape", [file, "--max-tilts", "11", "--got", "-1"]);
  await choose(page, witness("marble-escape", "stops-at-nine").name);
  assert.match(await caption(page), /one tilt fewer than the limit.*stopped after 10 tilts/);
});

test("a wrong run that takes a way of its own plays that way", async () => {
  // The solution starts with down. A search that tries up and then left sinks blue, and gives up.
  const page = await explain("marble-escape", ["--got", "-1"], { input: "5 5\n#####\n#O.##\n##BR#\n#...#\n#####" });
  await choose(page, witness("marble-escape", "blue-sink-ends-search").name);
  assert.deepEqual(await cellsOf(page, ".piece"), ["3,3", "2,2"]);
  await page.click("#back");
  assert.deepEqual([await place(page), await title(page)], ["Wrong run, step 1", "Tilt up"]);
  assert.deepEqual(await cellsOf(page, ".piece"), ["3,4", "2,3"]);
});

test("a way of its own is numbered and drawn as wrong, and is not said to part from the story", async () => {
  const page = await explain("marble-escape", ONLY_BLUE_MOVES);
  const own = await page.locator("#scenes .own").allTextContents();
  assert.deepEqual(own, ["1. Tilt right", "2. Tilt down", "3. Tilt left", "4. Tilt down", "5. Tilt right"]);
  await choose(page, witness("marble-escape", "blue-sink-ends-search").name);
  assert.deepEqual(await cellsOf(page, ".trouble.wrong"), ["5,7"]);
  for (let step = 6; step > 0; step--) {
    assert.equal(await place(page), `Wrong run, step ${step}`);
    assert.equal(await page.locator("#board .piece.wrong").count(), 2);
    assert.ok(await page.locator("#board .trail.wrong").count());
    assert.equal(await page.locator("#board :is(.piece, .trail):not(.wrong)").count(), 0);
    await page.click("#back");
  }
  assert.deepEqual([await title(page), await cellsOf(page, ".wrong")], ["Answer: 10", []]);

  await page.click("#step");
  await page.keyboard.type("99\n");
  assert.equal(await place(page), "Step 10 of 10", "the box counts only the story's steps");
});
