// The page of `hunt --format html`. The hunts need Python and a JDK.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root, run, scratch } from "./harness.js";
import { PHONE, asPage, cellsOf, overflow, show, title } from "./pages.js";

const HOSTILE = `</pre></script><img src=x onerror=alert(1)>`;
const HOSTILE_NAME = process.platform === "win32" ? "a&amp;b '답'.py" : `<img src=x onerror=alert(2)>"답'.py`;

/** The page of a hunt that finds a fault, and so ends with a code other than 0. */
function hunt(problem, args, cwd = root) {
  try {
    run(problem, ["hunt", "--seed", "1", "--cases", "20", ...asPage(args)], { cwd, stdio: "pipe" });
  } catch ({ stdout, stderr }) {
    assert.match(stdout, /<\/html>/, stderr);
    return stdout;
  }
  assert.fail("the hunt found nothing");
}

const example = "fixtures/marble-escape/programs/Main.java";
const single = hunt("marble-escape", [example]);

const members = {
  [HOSTILE_NAME]: `import sys\ninput()\nprint("${HOSTILE}", file=sys.stderr)\nprint("${HOSTILE}")\nraise ValueError("${HOSTILE}")\n`,
  "민수/Main.java": readFileSync(join(root, example)),
  "지은/broken.py": "input()\ndef (\n",
  "하늘/notes.py": "print(1)\n",
};
for (const [name, source] of Object.entries(members)) {
  const file = join(scratch, "group", name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, source);
}
const group = hunt("marble-escape", ["group"], scratch);

const shownSources = (page) => page.locator(".source:visible").allTextContents();
const field = (page, label) => page.locator(`dt:text-is("${label}") + dd`).first();

test("one report has the verdict, the checklist and the story, opened where it goes wrong", async () => {
  const page = await show(single);
  assert.equal(await page.locator("table").count(), 0);
  assert.equal(await page.textContent(".summary .verdict"), "WA");
  assert.match(await field(page, "Fails").innerText(), /a tilt that moves only blue is needed/);
  assert.match(await field(page, "Passes").innerText(), /^One tilt, /);
  assert.equal(await title(page), "Where the program goes wrong");
  assert.equal((await cellsOf(page, ".piece.wrong")).length, 1, "blue, where the program leaves it");
});

test("a failing case stands beside its twin, with just the edit marked", async () => {
  for (const screen of [{}, { ...PHONE, colorScheme: "dark" }]) {
    const page = await show(single, screen);
    const pair = page.locator(".pair").first();
    assert.deepEqual(await pair.locator("figcaption").allTextContents(), ["Wrong on this", "Right on this"]);
    const cases = await pair.locator(".case pre").all();
    const [wrong, right] = await Promise.all(cases.map((it) => it.textContent()));
    const edit = (text, other) => [...text].filter((cell, index) => cell !== other[index]);
    assert.notEqual(wrong, right);
    assert.deepEqual(await cases[0].locator("mark").allTextContents(), edit(wrong, right));
    assert.deepEqual(await cases[1].locator("mark").allTextContents(), edit(right, wrong));
    const [left, beside] = await Promise.all(cases.map((it) => it.boundingBox()));
    assert.ok(left.y === beside.y && left.x + left.width < beside.x);
  }
});

test("a counterexample is shown whole, or says that it is not", async () => {
  const right = (problem) => readFileSync(join(root, `crates/testkit/learners/${problem}.py`), "utf8");
  /** A right program, except where the number at `index` of its input is at least `least`. */
  const report = (problem, index, least) => {
    const fault = `import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\nif int(text.split()[${index}]) >= ${least}:\n    print(-7)\n    sys.exit()\n`;
    writeFileSync(join(scratch, "large.py"), fault + right(problem));
    return show(hunt(problem, ["large.py"], scratch), PHONE);
  };
  const hidden = (page) => page.$eval(".case pre", (it) => [it.scrollWidth > it.clientWidth, it.scrollHeight > it.clientHeight]);

  const sea = await report("baby-shark", 0, 20);
  assert.deepEqual([await hidden(sea), await sea.locator(".scrolls").count()], [[false, false], 0]);

  const town = await report("taxi", 1, 60);
  const lines = (await town.textContent(".case pre")).trim().split("\n").length;
  assert.deepEqual(await hidden(town), [false, true]);
  assert.match(await town.innerText(".scrolls"), new RegExp(`^The input has ${lines} lines. Scroll`));
});

test("the keys scroll a report until its board is in sight", async () => {
  const page = await show(single, { viewport: { width: 900, height: 400 } });
  await page.keyboard.press("Home");
  assert.equal(await title(page), "Where the program goes wrong");
  await page.locator("#board").scrollIntoViewIfNeeded();
  await page.keyboard.press("Home");
  assert.equal(await title(page), "Start");
});

test("the case is copied, with or without the clipboard's interface", async () => {
  for (const hasClipboard of [true, false]) {
    const page = await show(single);
    await page.evaluate((hasClipboard) => {
      if (!hasClipboard) delete Navigator.prototype.clipboard;
      document.body.append(document.createElement("textarea"));
      // Each round copies a text of its own, so the second cannot pass on what the first left.
      document.querySelector(".case pre").append(String(hasClipboard));
    }, hasClipboard);
    await page.locator(".copy").first().click();
    await page.getByText("Copied").waitFor();
    await page.focus("textarea");
    await page.keyboard.press("ControlOrMeta+V");
    const pasted = await page.inputValue("textarea");
    assert.match(pasted, new RegExp(`^\\d+ \\d+\\n(#[#.RBO]+#\\n)+${hasClipboard}$`));
  }
});

test("a group's table leads to each report and back, also by Back and after a reload", async () => {
  const page = await show(group);
  assert.deepEqual(await page.locator("td .verdict").allTextContents(), ["RE", "WA", "CE"]);
  assert.deepEqual(await shownSources(page), []);

  await page.click("text=민수 >> visible=true");
  await page.click("#next");
  const step = await title(page);
  await page.reload();
  assert.match((await shownSources(page)).join(), /^group.민수.Main\.java$/);
  assert.deepEqual([await title(page), await page.isVisible("table")], [step, false]);

  await page.goBack();
  await page.click("text=지은 >> visible=true");
  await page.locator(".source:visible", { hasText: "지은" }).waitFor();
  assert.equal(await page.isVisible("#player"), false, "a program that does not compile has no story");
  await page.click(".to-table:visible");
  await page.locator("table").waitFor();
  assert.deepEqual(await shownSources(page), []);
});

test("a group's table has no empty column, and says why a file was skipped", async () => {
  const page = await show(group);
  assert.deepEqual(await page.locator("thead th").allTextContents(), ["File", "Verdict", "What was found", "Time"]);
  assert.match(await page.textContent("tr:has-text('notes.py')"), /Skipped: it reads no input/);
});

test("a group's table lists lines in order", async () => {
  // The judge lacks the modules of lines 2 and 10, and the file of line 1.
  const source = `open("input.txt")\nimport numpy${"\n".repeat(8)}import pandas\nprint(input())\n`;
  mkdirSync(join(scratch, "lines"));
  writeFileSync(join(scratch, "lines", "a.py"), source);
  const page = await show(hunt("marble-escape", ["lines"], scratch));
  assert.equal(await page.textContent("td[data-label='To change']"), "line 1, line 2, line 10");
});

test("a file's name, its source and its output stay text", async () => {
  const page = await show(group);
  await page.locator("tbody a").first().click();
  await page.locator(".source:visible").waitFor();
  assert.ok((await shownSources(page))[0].endsWith(HOSTILE_NAME));
  assert.equal(await page.locator(".quote pre:visible").first().textContent(), `raise ValueError("${HOSTILE}")`);
  assert.ok((await page.locator("pre:visible").allTextContents()).some((text) => text.trim() === HOSTILE));
  assert.equal(await page.locator("img").count(), 0);
});

test("the table and every report fit a phone", async () => {
  const page = await show(group, PHONE);
  const file = page.url();
  for (const hash of ["", "#report=1", "#report=2", "#report=3", "#report=4"]) {
    await page.goto(file + hash);
    await page.reload();
    assert.equal(await overflow(page), 0, hash);
  }
});

test("without scripts all reports can still be read", async () => {
  const page = await show(group, { javaScriptEnabled: false });
  assert.equal((await shownSources(page)).length, 4);
});
