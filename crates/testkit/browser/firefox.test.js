// The pages once in Firefox. Playwright drives only a Firefox of its own, so this test uses Puppeteer.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { find, huntPage, run, scratch } from "./harness.js";

const AS_PAGE = ["--format", "html", "--lang", "en"];

test("Firefox plays a story, and opens a report with its trace", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: find("FIREFOX", ["firefox", "firefox-esr"]) });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const open = (name, html) => {
    writeFileSync(join(scratch, name), html);
    return page.goto(pathToFileURL(join(scratch, name)).href);
  };
  const text = (selector) => page.$eval(selector, (it) => it.textContent);

  await open("story.html", run("taxi", ["explain", "fixtures/taxi/ok/three-passengers.in", ...AS_PAGE]));
  assert.equal(await text("#now h2"), "Start");
  await page.select("#speed", "10");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#now h2").textContent === "Answer: 21");

  await open("report.html", huntPage("taxi", ["fixtures/taxi/programs/main.py", "--trace", ...AS_PAGE]));
  assert.equal(await text(".summary .verdict"), "WA");
  for (const selector of [".trace .line", "#board .piece"]) await page.waitForSelector(selector, { visible: true });
  assert.deepEqual(errors, []);
});
