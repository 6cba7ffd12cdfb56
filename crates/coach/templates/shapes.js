// The types of what data.rs and sprites.rs write, and how one thing on a board is drawn.

/** A sprite. Its badge is in the middle of its outline, or low on it. @typedef { {outline: number, ink: string, badge: string, low: boolean}} Look */
/** @typedef {[sprite: number, cell: number, moves: string, dotted: boolean]} Track */
/** @typedef { {changes: [number, number][], tracks: Track[], marks: [number, string][]}} Leg */
/**
 * @typedef { {role: "story" | "own" | "divergence", step: number | null, place: string, title: string,
 *   caption: string[], legs: Leg[], wrong: Leg[]}} Scene
 */
/**
 * A picture in the legend. A trail without a sprite is that of a wrong run.
 * @typedef { {kind: "sprite", sprite: number} | {kind: "trail", sprite: number | null, dotted: boolean}
 *   | {kind: "ring", ring: string, wrong: boolean}} Sample
 */
/**
 * @typedef { {input: string, cols: number, board: number[], pieces: "Start" | "End", scenes: Scene[],
 *   legend: [Sample, string][], notice: [title: string, text: string] | null}} Story
 */
/** @typedef {[x: number, y: number]} Point */
/** Something drawn above the trails. @typedef { {sprite: number, at: Point, isWrong: boolean}} Piece */

/** @type { {looks: Look[], outlines: string[]}} */
const sprites = readJson(document.querySelector("script.sprites"));

const CELL = 24;
/** Each kind of mark has its own shape. @type {Record<string, string>} */
const RINGS = {
  goal: "M4 1h16q3 0 3 3v16q0 3-3 3H4q-3 0-3-3V4q0-3 3-3z",
  rival: "M12 .7a11.3 11.3 0 1 0 .01 0z",
  trouble: "M1 1h22v22H1zM1 1l5 5M23 1l-5 5M1 23l5-5M23 23l-5-5",
};

/** @param {Element} parent @param {string} name @param {Record<string, string | number>} [attributes] */
function shape(parent, name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/** @param {Element} parent @param {Point} point */
const groupAt = (parent, point) => shape(parent, "g", { transform: `translate(${point})` });

/** @param {Element} parent */
const drawFloor = (parent) => shape(parent, "rect", { class: "floor", width: CELL, height: CELL });

/** @param {number} sprite */
const colourOf = (sprite) => `var(--${sprites.looks[sprite].ink})`;

/** The sign of a wrong run, in a corner of its cell. @param {Element} parent */
function drawCross(parent) {
  shape(parent, "path", { class: "cross", d: "M16.5 0l3 3 3-3L24 1.5l-3 3 3 3L22.5 9l-3-3-3 3L15 7.5l3-3-3-3z" });
}

/** @param {Element} parent @param {string} ring @param {boolean} isWrong */
function drawRing(parent, ring, isWrong) {
  shape(parent, "path", { class: isWrong ? `${ring} wrong` : ring, d: RINGS[ring] });
}

/**
 * The trail of a `sprite`, or without one, of a wrong run.
 * @param {SVGElement} group @param {Point[]} points @param {number | null} sprite @param {boolean} dotted
 */
function drawLine(group, points, sprite, dotted) {
  const style = sprite === null ? "trail wrong" : dotted ? "trail dotted" : "trail";
  group.style.color = sprite === null ? "var(--wrong)" : colourOf(sprite);
  shape(group, "polyline", { class: style, points: points.join(" ") });
}

/** @param {SVGElement} group @param {number} sprite */
function drawSprite(group, sprite, isSmall = false) {
  const { outline, ink, badge, low } = sprites.looks[sprite];
  group.replaceChildren();
  group.style.color = colourOf(sprite);
  shape(group, "path", { class: `sprite ${ink}`, d: sprites.outlines[outline] });
  if (!badge) return;

  const text = shape(group, "text", { class: "badge", x: 12, y: low && !isSmall ? 16.4 : 12.2 });
  const usualSize = badge.length > 2 ? 6.5 : low ? 8 : 9;
  text.setAttribute("font-size", String(isSmall ? 18 : usualSize));
  if (isSmall && badge.length > 1) {
    text.setAttribute("textLength", badge.length > 2 ? "21" : "18");
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  text.textContent = badge;
}
