// The controls and the clock.

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const stepBox = /** @type {HTMLInputElement} */ (byId("step"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

// In milliseconds, at normal speed.
const ONE_MOVE = 170;
const LONGEST_SCENE = 2600;
const READING_TIME = 1300;

class Player {
  /** @param {Story} story @param {(index: number) => void} onScene is told of each scene that is shown */
  constructor(story, onScene) {
    this.story = story;
    this.onScene = onScene;
    this.index = 0;
    /** How long the scene has run, and how long its movement takes. */
    this.elapsed = 0;
    this.duration = 0;
    this.isPlaying = false;
    /** Whether it was paused, and so goes on from where it is. */
    this.isPaused = false;
    this.frame = 0;

    byId("player").hidden = false;
    fillPanel(story, (index) => this.jump(index, true));
    this.board = new Board(byId("board"), story);
    /** The story's own steps: the box does not count those of a wrong run. */
    this.steps = story.scenes.filter(({ role, step }) => role === "story" && step);
    slider.max = String(story.scenes.length - 1);
    stepBox.max = String(this.steps.length);
    stepBox.hidden = this.steps.length === 0;
  }

  /** Shows a scene and stays there. @param {number} index @param {boolean} animated */
  jump(index, animated) {
    this.setPlaying(false);
    this.show(index, animated && index < this.story.scenes.length);
  }

  /** @param {number} step a step's number; one out of range means the nearest */
  jumpToStep(step) {
    const nearest = Math.max(1, Math.min(Math.round(step), this.steps.length));
    this.jump(this.story.scenes.indexOf(this.steps[nearest - 1]), true);
  }

  playOrPause() {
    if (this.isPlaying) {
      this.stop();
      this.isPaused = true;
      return;
    }
    const isMoving = this.elapsed < this.duration;
    this.setPlaying(true);
    if (this.isPaused || isMoving) this.run();
    else this.show((this.index + 1) % this.story.scenes.length, true);
  }

  stop() {
    this.setPlaying(false);
    cancelAnimationFrame(this.frame);
  }

  /** Fits the board to its new size. */
  resize() {
    this.board = new Board(byId("board"), this.story);
    this.draw();
  }

  /** @param {boolean} state */
  setPlaying(state) {
    const { play = "", pause = "" } = byId("play").dataset;
    this.isPlaying = state;
    byId("play").textContent = state ? pause : play;
  }

  /** @param {number} index @param {boolean} animated */
  show(index, animated) {
    const last = this.story.scenes.length - 1;
    this.index = Math.max(0, Math.min(index, last));
    const scene = this.story.scenes[this.index];
    showWords(scene, this.index);
    slider.value = String(this.index);
    slider.setAttribute("aria-valuetext", scene.title);
    stepBox.value = this.steps.includes(scene) ? String(scene.step) : "";
    if (document.activeElement === stepBox) stepBox.select();
    this.onScene(this.index);
    if (this.index === last) this.setPlaying(false);

    const isStill = !animated || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.elapsed = 0;
    this.duration = isStill ? 0 : Math.min(this.moves() * ONE_MOVE, LONGEST_SCENE);
    this.draw();
    this.run();
  }

  /** Lets the clock run: to the end of the movement, and while playing, on to the next scene. */
  run() {
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const wasMoving = this.elapsed < this.duration;
      this.elapsed += (now - before) * Number(speed.value);
      before = now;
      if (wasMoving) this.draw();
      if (this.isPlaying && this.elapsed > this.duration + READING_TIME) this.show(this.index + 1, true);
      else if (this.isPlaying || this.elapsed < this.duration) this.frame = requestAnimationFrame(tick);
    };
    this.isPaused = false;
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(tick);
  }

  draw() {
    const moved = this.elapsed < this.duration ? (this.moves() * this.elapsed) / this.duration : Infinity;
    this.board.draw(this.index, moved);
  }

  moves() {
    const { legs, wrong } = this.story.scenes[this.index];
    return Math.max(movesOf(legs), movesOf(wrong));
  }
}

/** @type {Player | undefined} */
let player;

/**
 * Shows the story that `script` holds. Without a `scene` it opens where a wrong run parts, or at the start.
 * @param {Element} script @param {number | undefined} scene @param {(index: number) => void} onScene
 */
function openStory(script, scene, onScene) {
  /** @type {Story} */
  const story = readJson(script);
  player?.stop();
  player = new Player(story, onScene);
  player.jump(scene ?? story.scenes.findIndex(({ role }) => role === "divergence"), false);
}

function closeStory() {
  player?.stop();
  player = undefined;
  byId("player").hidden = true;
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": () => player?.playOrPause(),
  ArrowLeft: () => player?.jump(player.index - 1, false),
  ArrowRight: () => player?.jump(player.index + 1, true),
  Home: () => player?.jump(0, false),
  End: () => player?.jump(Infinity, false),
};

/** Whether the focus was last moved by Tab, and not by a pointer. */
let isTabbing = false;

/** The arrows would scroll a wide box, and the other keys a long page. @param {string} key */
function couldScroll(key) {
  if (!key.startsWith("Arrow")) return document.documentElement.scrollHeight > innerHeight;
  return [...document.querySelectorAll("pre, #frame")].some((box) => box.scrollWidth > box.clientWidth);
}

/** Whether a key is the player's. @param {KeyboardEvent} event */
function isForPlayer(event) {
  if (!player || !KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return false;
  if (!byId("player").matches(":focus-within") && couldScroll(event.key)) return false;
  if (event.key !== " ") return event.target !== stepBox;
  // Someone who came to a control by Tab works it with Space.
  return !(isTabbing && event.target instanceof Element && event.target.matches("button, select, summary"));
}

document.addEventListener("pointerdown", () => (isTabbing = false));
document.onkeydown = (event) => {
  if (event.key === "Tab") isTabbing = true;
  if (!isForPlayer(event)) return;
  event.preventDefault();
  KEYS[event.key]();
};
// Firefox presses a button when Space comes up, even if its going down was taken.
document.onkeyup = (event) => {
  if (isForPlayer(event)) event.preventDefault();
};

byId("play").onclick = KEYS[" "];
byId("back").onclick = KEYS.ArrowLeft;
byId("next").onclick = KEYS.ArrowRight;
slider.oninput = () => player?.jump(Number(slider.value), false);
stepBox.onfocus = () => stepBox.select();
stepBox.onpointerdown = stepBox.oninput = () => player?.setPlaying(false);
stepBox.onchange = () => {
  if (stepBox.value) player?.jumpToStep(stepBox.valueAsNumber);
};
stepBox.addEventListener("keydown", (event) => {
  if (event.key === "Enter") byId("player").focus({ preventScroll: true });
});
window.onresize = () => player?.resize();
