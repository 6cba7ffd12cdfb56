// The controls, the captions and the clock.

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const cases = /** @type {HTMLSelectElement} */ (byId("cases"));

/** In milliseconds, at normal speed. */
const [ONE_MOVE, LONGEST_SCENE, READING_TIME] = [170, 2600, 1300];

let board = new Board(byId("board"), page.cases[0]);
let [current, playing, frame] = [0, false, 0];

/** @param {Element} parent @param {string} name @param {string} [text] */
function add(parent, name, text = "") {
  const element = parent.appendChild(document.createElement(name));
  element.textContent = text;
  return element;
}

/** @param {Case} story */
function openCase(story) {
  board = new Board(byId("board"), story);
  byId("heading").textContent = story.heading;
  byId("input").textContent = story.input;
  slider.max = String(story.scenes.length - 1);

  byId("scenes").replaceChildren();
  story.scenes.forEach((scene, index) => {
    const lead = index > 0 && index <= story.steps ? `${index}. ` : "";
    add(add(byId("scenes"), "li"), "button", lead + scene.title).onclick = () => jump(index, true);
  });

  byId("legend").replaceChildren();
  /** @param {string} meaning */
  const sample = (meaning) => {
    const item = add(byId("legend"), "li");
    const svg = shape(item, "svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
    add(item, "span", meaning);
    drawFloor(svg);
    return shape(svg, "g");
  };
  for (const [sprite, meaning] of story.legend) drawSprite(sample(meaning), sprite);
  for (const [ring, meaning] of story.marks) shape(sample(meaning), "path", { class: ring, d: RINGS[ring] });
  jump(0, false);
}

/** Shows a scene; while playing, goes on to the next. @param {number} index @param {boolean} animated */
function show(index, animated) {
  const { scenes, steps } = board.story;
  current = Math.max(0, Math.min(index, scenes.length - 1));
  showWords(scenes[current], current > 0 && current <= steps ? `Step ${current} of ${steps}` : "");
  if (current === scenes.length - 1) setPlaying(false);

  const moves = Board.moves(scenes[current].legs);
  const isStill = !animated || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const duration = isStill ? 0 : Math.min(moves * ONE_MOVE, LONGEST_SCENE);
  let [elapsed, before, isDrawn] = [0, performance.now(), false];
  const tick = () => {
    const now = performance.now();
    elapsed += (now - before) * Number(speed.value);
    before = now;
    if (!isDrawn) board.draw(current, elapsed < duration ? (moves * elapsed) / duration : Infinity);
    isDrawn = elapsed >= duration;
    if (playing && elapsed > duration + READING_TIME) show(current + 1, true);
    else if (playing || !isDrawn) frame = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(frame);
  tick();
}

/** @param {Scene} scene @param {string} place */
function showWords(scene, place) {
  slider.value = String(current);
  slider.setAttribute("aria-valuetext", scene.title);
  byId("place").textContent = place;
  byId("title").textContent = scene.title;
  byId("caption").replaceChildren();
  for (const sentences of scene.caption) add(byId("caption"), "p", sentences);

  const list = byId("scenes");
  const button = list.querySelectorAll("button")[current];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "step");
  list.scrollTop = button.offsetTop - list.clientHeight / 2;
}

/** @param {boolean} state */
function setPlaying(state) {
  playing = state;
  byId("play").textContent = playing ? "Pause" : "Play";
}

/** @param {number} index @param {boolean} animated */
function jump(index, animated) {
  setPlaying(false);
  show(index, animated && index < board.story.scenes.length);
}

function playOrPause() {
  if (playing) return jump(current, false);
  setPlaying(true);
  show((current + 1) % board.story.scenes.length, true);
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.className = dark ? "dark" : "light";
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": playOrPause,
  ArrowLeft: () => jump(current - 1, false),
  ArrowRight: () => jump(current + 1, true),
  Home: () => jump(0, false),
  End: () => jump(Infinity, false),
};
document.onkeydown = (event) => {
  // A focused control keeps the keys that it has a use for.
  const owners = event.key === " " ? "button, select, summary" : "select";
  const isTaken = event.target instanceof Element && event.target.matches(owners);
  if (isTaken || event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
};
byId("play").onclick = playOrPause;
byId("back").onclick = KEYS.ArrowLeft;
byId("next").onclick = KEYS.ArrowRight;
slider.oninput = () => jump(Number(slider.value), false);

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.onchange = () => setTheme(systemIsDark.matches);
byId("theme").onclick = () => setTheme(document.documentElement.className !== "dark");
setTheme(systemIsDark.matches);

for (const story of page.cases) add(cases, "option", story.heading);
cases.hidden = page.cases.length === 1;
byId("heading").hidden = !cases.hidden;
cases.onchange = () => openCase(page.cases[cases.selectedIndex]);
openCase(page.cases[0]);
