// The pages once in Firefox. The other tests use Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { huntPage, launchFirefox, open, run } from "./harness.js";

const AS_PAGE = ["--format", "html", "--lang", "en"];

test("Firefox plays a story, and opens a report with its trace", async (context) => {
  const browser = await launchFirefox();
  context.after(() => browser.close());

  const story = await open(browser, run("taxi", ["explain", "fixtures/taxi/ok/three-passengers.in", ...AS_PAGE]), { offline: false });
  assert.equal(await story.page.textContent("#now h2"), "Start");
  await story.page.keyboard.press("Space");
  await story.page.waitForSelector('#now h2:text-is("Answer: 21")');
  assert.ok((await story.page.locator("#board .piece").count()) > 0);

  const report = await open(browser, huntPage("taxi", ["fixtures/taxi/programs/main.py", "--trace", ...AS_PAGE]), { offline: false });
  assert.equal(await report.page.textContent(".summary .verdict"), "WA");
  assert.ok((await report.page.isVisible(".trace")) && (await report.page.isVisible("#board")));
  assert.deepEqual([...story.problems, ...report.problems], []);
});
