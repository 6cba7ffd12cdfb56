// What the tests share: one browser, and pages that must close without a problem.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launch, open, run } from "./harness.js";

export const TAXI = "fixtures/taxi/ok/three-passengers.in";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const MOVING = { reducedMotion: "no-preference" };

const browser = await launch();
const opened = [];

afterEach(async () => {
  const pages = opened.splice(0);
  for (const { page } of pages) await page.close();
  assert.deepEqual(pages.flatMap(({ problems }) => problems), []);
});
after(() => browser.close());

/** Pieces jump to the end of a step, unless the options are `MOVING`. */
export async function show(html, options = {}) {
  opened.push(await open(browser, html, { reducedMotion: "reduce", ...options }));
  return opened.at(-1).page;
}

/** The arguments for a page, which is English whatever the system's language. */
export const asPage = (args) => ["--format", "html", ...(args.includes("--lang") ? [] : ["--lang", "en"]), ...args];

export function explain(problem, args, { input, ...options } = {}) {
  return show(run(problem, ["explain", ...asPage(args)], { input, stdio: "pipe" }), options);
}

/** The first generated case that starts with `start`. */
export function generated(problem, start) {
  const cases = run(problem, ["gen", "--seed", "1", "--count", "60"]).split("\n\n");
  return cases.find((text) => text.startsWith(start));
}

export const title = (page) => page.textContent("#now h2");
export const place = (page) => page.textContent("#now small");
export const caption = async (page) => (await page.locator("#now p").allTextContents()).join(" ");

/** The red, green and blue, from 0 to 255, and the opacity with which the first of `selector` is filled. */
export function fillOf(page, selector) {
  return page.$eval(selector, (element) => {
    const { fill, opacity } = getComputedStyle(element);
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.fillStyle = fill;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return { red, green, blue, opacity: Number(opacity) };
  });
}

/** The cells, as `row,col` from 1, of all that `selector` finds on the board. */
export function cellsOf(page, selector) {
  return page.$$eval(`#board ${selector}`, (found) =>
    found.map((element) => {
      const { e: x, f: y } = element.parentNode.transform.baseVal[0].matrix;
      return `${y / 24 + 1},${x / 24 + 1}`;
    }),
  );
}

/** The cell of the topmost piece. */
export const piece = async (page) => (await cellsOf(page, ".piece")).at(-1);

export const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
