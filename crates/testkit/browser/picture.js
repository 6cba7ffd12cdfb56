// Makes the picture that the README shows.

import { join } from "node:path";
import { launch, open, root, run } from "./harness.js";

const browser = await launch();
const html = run("taxi", ["explain", "--format", "html", "--lang", "en", "three-passengers.in"], { cwd: join(root, "fixtures/taxi/ok") });
const { page } = await open(browser, html, { viewport: { width: 1060, height: 700 } });
// The clock is held, to catch the taxi in the middle of its first ride.
await page.clock.install({ time: 0 });
await page.clock.pauseAt(60_000);
await page.keyboard.press("ArrowRight");
await page.clock.runFor(1020);
await page.screenshot({ path: join(root, "crates/coach/page.png") });
await browser.close();
