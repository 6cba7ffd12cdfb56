// How the page draws a run that goes wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "./harness.js";
import { cellsOf, explain, piece, title } from "./pages.js";

const places = (page) =>
  page.$$eval("#scenes button", (buttons) =>
    buttons.map((button) => (button.click(), document.getElementById("place").textContent)),
  );

test("the page opens where the runs part, with both choices on that board", async () => {
  // After the first passenger the taxi is at (2, 2), and two others are as near.
  const input = "3 3 9\n0 0 0\n0 0 0\n0 0 0\n2 3\n2 3 2 2\n1 2 1 3\n2 1 1 1";
  const page = await explain("taxi", ["--got", "10"], { input });
  assert.equal(await page.textContent("#place"), "The runs part at step 2");
  await page.click("#notice >> text=column-first");
  assert.equal(await title(page), "column-first");
  assert.deepEqual(await cellsOf(page, ".goal:not(.wrong)"), ["1,2"]);
  assert.deepEqual(await cellsOf(page, ".goal.wrong"), ["2,1"]);
  assert.deepEqual(await cellsOf(page, ".piece.wrong"), ["2,1"]);
  assert.deepEqual(await page.locator("#board .badge").allTextContents(), ["2", "3"], "who waits at that step");

  await page.keyboard.press("End");
  assert.equal(await title(page), "Answer: 8");
  assert.deepEqual(await cellsOf(page, ".wrong"), []);
});

test("every mistake opens at the step that JSON names", async () => {
  for (const problem of ["taxi", "baby-shark", "marble-escape"]) {
    for (const id of run(problem, ["mistakes"]).match(/^[a-z-]+(?= {2})/gm)) {
      const [, input, got] = run(problem, ["mistakes", id]).match(/Counterexample(.*)Right answer.*Its answer +(\S+)/s);
      const json = JSON.parse(run(problem, ["explain", "--format", "json", "--got", got], { input }));
      const page = await explain(problem, ["--got", got], { input });
      assert.match(await page.textContent("#place"), /^The runs part/, id);
      await page.locator("#notice").getByText(id, { exact: true }).dispatchEvent("click");
      const { step } = json.got.mistakes.find((mistake) => mistake.id === id);
      assert.deepEqual([await title(page), await page.textContent("#place")], [id, `The runs part at step ${step}`]);
      await page.close();
    }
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
  assert.match(await long.textContent("#caption"), /Red drops.*past the limit of 10/);

  const both = await explain("marble-escape", [], { input: "3 5\n#####\n#ORB#\n#####" });
  assert.equal(await piece(both), "2,4");
  await both.click("#next");
  assert.deepEqual(await cellsOf(both, ".piece"), ["2,2", "2,2"]);
  assert.match(await both.textContent("#caption"), /Blue has dropped, so this sequence fails/);
  await both.click("#next");
  assert.equal(await title(both), "Answer: -1");
});

test("under --max-tilts a mistake does not name the judge's limit", async () => {
  const file = "fixtures/marble-escape/ok/eleven-tilts-are-too-many.in";
  const page = await explain("marble-escape", [file, "--max-tilts", "11", "--got", "-1"]);
  await page.click("#notice >> text=stops-at-nine");
  assert.match(await page.textContent("#caption"), /one tilt fewer than the limit.*stopped after 10 tilts/);
});

test("a wrong run that takes a way of its own plays that way", async () => {
  // The solution starts with down. A search that tries up and then left sinks blue, and gives up.
  const page = await explain("marble-escape", ["--got", "-1"], { input: "5 5\n#####\n#O.##\n##BR#\n#...#\n#####" });
  await page.click("#notice >> text=blue-sink-ends-search");
  assert.deepEqual(await cellsOf(page, ".piece"), ["3,3", "2,2"]);
  await page.click("#back");
  assert.deepEqual([await page.textContent("#place"), await title(page)], ["Wrong run, step 1", "Tilt up"]);
  assert.deepEqual(await cellsOf(page, ".piece"), ["3,4", "2,3"]);
});
