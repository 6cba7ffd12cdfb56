// The page of `hunt --format html`. The hunts need Python and a JDK.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { huntPage, root, run, scratch } from "./harness.js";
import { PHONE, asPage, cellsOf, overflow, show, title } from "./pages.js";

const HOSTILE = "</pre></script><img src=x onerror=alert(1)> `a` `";
const HOSTILE_NAME = process.platform === "win32" ? "a&amp;b '답' 13460.py" : `<img src=x onerror=alert(2)>"답' 13460.py`;

const hunt = (problem, args, cwd = root) => huntPage(problem, asPage(args), cwd);
const rightProgram = (problem) => readFileSync(join(root, `fixtures/${problem}/learners/${problem}.py`), "utf8");

function huntSource(problem, source) {
  writeFileSync(join(scratch, "a.py"), source);
  return hunt(problem, ["a.py"], scratch);
}

/** A right program, except that it prints -7 where `condition` holds of the numbers `v` of its input. */
function wrongWhere(problem, condition) {
  const read = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\nv = list(map(int, text.split()))\n";
  return huntSource(problem, `${read}if ${condition}:\n    print(-7)\n    sys.exit()\n${rightProgram(problem)}`);
}

const example = "fixtures/marble-escape/programs/Main.java";
const single = hunt("marble-escape", [example]);

const members = {
  [HOSTILE_NAME]: `import sys\ninput()\nprint("${HOSTILE}", file=sys.stderr)\nprint("${HOSTILE}")\nraise ValueError("${HOSTILE}")\n`,
  "민수/Main.java": readFileSync(join(root, example)),
  "지은/13460.py": "input()\ndef (\n",
  "하늘/notes.py": "print(1)\n",
  "하늘/13460_tidy.py": "import shutil\nshutil.which(input())\n",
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

test("each answer stands under its own case, and twins of two sizes line up", async () => {
  const html = wrongWhere("taxi", "v[0] >= 4");
  for (const screen of [{}, PHONE]) {
    const page = await show(html, screen);
    const figures = await page.locator(".pair").first().locator("figure").all();
    for (const [index, figure] of figures.entries()) {
      const input = figure.locator(".case pre");
      const answer = run("taxi", [], { input: await input.textContent() }).trim();
      assert.deepEqual(await figure.locator("dt, dd").allTextContents(), ["Right answer", answer, "Your output", ["-7", answer][index]]);
      const [above, below] = [await input.boundingBox(), await figure.locator("dd").last().boundingBox()];
      assert.ok(below.y > above.y + above.height && below.x > above.x && below.x < above.x + above.width);
    }
    assert.deepEqual(await Promise.all(figures.map((it) => it.locator("mark").first().textContent())), ["4", "3"]);
    const boxes = await Promise.all(figures.map((it) => it.locator(".case pre").boundingBox()));
    assert.ok(Math.abs(boxes[0].height - boxes[1].height) < 1, "the smaller has a gap for its missing row");
  }
});

test("a Fails line speaks of what the case beside it shows", async () => {
  const trips = "[v[i:i + 4] for i in range(5 + v[0] ** 2, len(v), 4)]";
  const isOnTaxi = `v[3 + v[0] ** 2:5 + v[0] ** 2] in [trip[:2] for trip in ${trips}]`;
  const page = await show(wrongWhere("taxi", `${isOnTaxi} or len({tuple(trip[2:]) for trip in ${trips}}) < v[1]`));
  const told = [];
  for (const section of await page.locator("section:has(.pair)").all()) {
    const lines = (await section.locator(".case pre").first().textContent()).trim().split("\n");
    const [taxi, ...rides] = lines.slice(parseInt(lines[0]) + 1);
    const shows = {
      "on the taxi's cell": rides.some((ride) => ride.startsWith(`${taxi} `)),
      "destination": new Set(rides.map((ride) => `${ride.split(" ").slice(2)}`)).size < rides.length,
    };
    const fails = await field(section, "Fails").textContent();
    told.push(Object.keys(shows).filter((words) => fails.includes(words) && shows[words]));
  }
  assert.deepEqual(told.sort(), [["destination"], ["on the taxi's cell"]]);
});

test("the steps follow the counterexample, a mistake is told once, and the checklist starts with what fails", async () => {
  const source = rightProgram("taxi").replace("if p in people]", "if p in people and p != taxi]").replace("fuel < ride", "fuel <= ride");
  const page = await show(huntSource("taxi", source));
  const titles = await page.locator("h3").allTextContents();
  assert.deepEqual(titles.map((it) => it.split(":")[0]), ["Counterexample", "The failing case, step by step", "Mistake", "Checklist"]);
  const labels = await page.locator("section").last().locator("dt").allTextContents();
  assert.match(labels.join(), /^(Fails,){3,}(Not judged,)*Passes$/);
});

test("the exam's cases are set apart, and the steps say which they tell", async () => {
  // The passengers of one case are left for the next.
  const body = rightProgram("taxi").replace("people = {}", "").replace("print(fuel)", 'print(f"#{t + 1} {fuel}")');
  const page = await show(huntSource("taxi", `people = {}\nfor t in range(int(input())):\n${body.replace(/^/gm, "    ")}`));
  const cases = await page.$$eval(".report > section .case span", (spans) =>
    spans.map((span) => ({ text: span.textContent, label: getComputedStyle(span, "::before").content, ...span.getBoundingClientRect().toJSON() })),
  );
  assert.deepEqual(cases.map(({ label }) => label), ['"#1"', '"#2"']);
  assert.ok(cases[1].top > cases[0].bottom + 4);
  const input = await page.textContent(".case pre");
  assert.equal(input, `2\n${cases[0].text}${cases[1].text}`);
  assert.equal(await field(page, "Right answer").textContent(), run("taxi", ["--form", "exam"], { input }).trim());
  assert.equal(await page.textContent(".above-player"), "Case #2, step by step");
  assert.equal(await page.textContent("#input pre"), input, "the copy has T, so that the program can read it");
});

test("right answers from a file that is not ready to submit do not look accepted", async () => {
  mkdirSync(join(scratch, "right"));
  writeFileSync(join(scratch, "right", "a.py"), rightProgram("baby-shark"));
  writeFileSync(join(scratch, "right", "b.py"), `import sys\nsys.stdin = open("input.txt")\n${rightProgram("baby-shark")}`);
  const page = await show(hunt("baby-shark", ["right"], scratch));
  for (const badges of ["td .verdict", ".summary .verdict"]) {
    assert.deepEqual(await page.locator(badges).allTextContents(), ["AC", "AC*"]);
    const colours = await page.$$eval(badges, (found) => found.map((it) => getComputedStyle(it).backgroundColor.match(/\d+/g)));
    assert.deepEqual(colours.map(([red, green]) => Number(green) > Number(red)), [true, false]);
  }
  assert.equal(await page.locator("article").last().locator("h3").first().textContent(), "Before you submit");
});

test("our backticks are set as code, and those of a program's output stay", async () => {
  const none = await show(huntSource("taxi", "input()\nprint(None)\n"));
  assert.deepEqual(await none.locator(".report code").allTextContents(), ["return"]);
  assert.doesNotMatch(await none.innerText(".report"), /`/);

  const own = await show(huntSource("taxi", "input()\nprint('`a` `')\n"));
  assert.match(await field(own, "Note").textContent(), /always prints `a` `, whatever/);
  assert.equal(await own.locator("code").count(), 0);
});

test("a counterexample is shown whole, or says that it is not", async () => {
  const hidden = (page) => page.$eval(".case pre", (it) => [it.scrollWidth > it.clientWidth, it.scrollHeight > it.clientHeight]);

  const sea = await show(wrongWhere("baby-shark", "v[0] >= 20"), PHONE);
  assert.deepEqual([await hidden(sea), await sea.locator(".scrolls").count()], [[false, false], 0]);

  const town = await show(wrongWhere("taxi", "v[1] >= 60"), PHONE);
  const lines = (await town.textContent(".case pre")).trim().split("\n").length;
  assert.deepEqual(await hidden(town), [false, true]);
  assert.match(await town.innerText(".scrolls"), new RegExp(`^The input has ${lines} lines. Scroll`));
});

test("the keys scroll a report, with its board in sight too, until the player is clicked", async () => {
  let page;
  for (const [key, direction] of [["Home", -1], ["End", 1], ["Space", 1]]) {
    page = await show(single, { viewport: { width: 900, height: 400 } });
    await page.locator("#board").scrollIntoViewIfNeeded();
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press(key);
    assert.deepEqual([await title(page), await page.textContent("#play")], ["Where the program goes wrong", "Play"]);
    await page.waitForFunction(([before, direction]) => (scrollY - before) * direction > 0, [before, direction]);
  }
  await page.click("#board");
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
  assert.deepEqual(await page.locator("td .verdict").allTextContents(), ["RE", "WA", "CE", "not judged"]);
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

test("a group's table has no empty column, and says why a file was set aside", async () => {
  const page = await show(group);
  assert.deepEqual(await page.locator("thead th").allTextContents(), ["File", "Verdict", "What was found", "Time"]);
  assert.match(await page.textContent("#all details:has-text('notes.py') summary"), /^Set aside: the programs here carry/);
  assert.match(await page.textContent("#all tr:has-text('tidy') td:nth-of-type(2)"), /^Not run: it uses shutil/);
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
  for (const hash of ["", "#report=1", "#report=2", "#report=3"]) {
    await page.goto(file + hash);
    await page.reload();
    assert.equal(await overflow(page), 0, hash);
  }
});

test("without scripts all reports can still be read", async () => {
  const page = await show(group, { javaScriptEnabled: false });
  assert.equal((await shownSources(page)).length, 4);
});

test("a trace stands beside the player, opens a line's values in full, and stays text", async () => {
  writeFileSync(join(scratch, "a.py"), `word = "${HOSTILE}" * 1\nfor step in range(60):\n    square = step * step\nprint(-7)\n`);
  const html = hunt("baby-shark", ["a.py", "--trace"], scratch);
  const page = await show(html, { viewport: { width: 1400, height: 900 } });
  const [trace, board] = [await page.locator(".trace").boundingBox(), await page.locator("#board").boundingBox()];
  assert.ok(trace.x + trace.width <= board.x);
  assert.ok((await page.textContent(".trace")).includes("<img src=x"));

  const line = page.locator(".trace .line", { hasText: "square = step * step" });
  assert.doesNotMatch(await line.innerText(), /2500/);
  await line.locator("summary").click();
  assert.match(await line.innerText(), /2500/);
  assert.equal(await overflow(await show(html, PHONE)), 0);
});
