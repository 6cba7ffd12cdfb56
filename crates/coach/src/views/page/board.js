// Draws a story. The types mirror those of html.rs.

/** @typedef {{outline: number, ink: string, badge: string, low: boolean}} Look */
/** @typedef {[sprite: number, cell: number, moves: string]} Track */
/** @typedef {{changes: [number, number][], tracks: Track[], marks: [number, string][]}} Leg */
/** @typedef {{title: string, caption: string[], legs: Leg[]}} Scene */
/**
 * @typedef {{heading: string, input: string, cols: number, board: number[], pieces: "Start" | "End",
 *   steps: number, scenes: Scene[], legend: [number, string][], marks: [string, string][]}} Case
 */
/** @typedef {[x: number, y: number]} Point */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{cases: Case[], sprites: Look[], outlines: string[]}} */
const page = JSON.parse(byId("data").textContent ?? "");

const CELL = 24;
/** @type {Record<string, Point>} */
const MOVES = { U: [0, -CELL], D: [0, CELL], L: [-CELL, 0], R: [CELL, 0] };
/** Each kind of mark has its own shape. @type {Record<string, string>} */
const RINGS = {
  goal: "M4 1h16q3 0 3 3v16q0 3-3 3H4q-3 0-3-3V4q0-3 3-3z",
  rival: "M12 .7a11.3 11.3 0 1 0 .01 0z",
  trouble: "M1 1h22v22H1zM1 1l5 5M23 1l-5 5M1 23l5-5M23 23l-5-5",
};

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} [attributes]
 */
function shape(parent, name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/** @param {SVGElement} group @param {number} sprite */
function drawSprite(group, sprite) {
  const { outline, ink, badge, low } = page.sprites[sprite];
  group.replaceChildren();
  group.style.color = `var(--${ink})`;
  shape(group, "path", { class: "sprite", d: page.outlines[outline] });
  if (!badge) return;
  const size = low ? (badge.length > 2 ? 6.5 : 8) : 9;
  const place = { class: "badge", x: 12, y: low ? 16.4 : 12.2, "font-size": size };
  shape(group, "text", place).textContent = badge;
}

/** @param {Element} parent */
const drawFloor = (parent) => shape(parent, "rect", { class: "floor", width: CELL, height: CELL });

class Board {
  /** @param {Element} svg @param {Case} story */
  constructor(svg, story) {
    this.story = story;
    const [cols, rows] = [story.cols, story.board.length / story.cols];
    const font = Math.min(11, 3 + Math.max(cols, rows) * 0.45);
    const margin = font * 1.8;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `${-margin} ${-margin} ${cols * CELL + margin + 2} ${rows * CELL + margin + 2}`);
    /** @param {number} index @param {number} x @param {number} y */
    const number = (index, x, y) => {
      shape(svg, "text", { class: "axis", x, y, "font-size": font }).textContent = String(index + 1);
    };
    for (let col = 0; col < cols; col++) number(col, (col + 0.5) * CELL, -margin / 2);
    for (let row = 0; row < rows; row++) number(row, -margin / 2, (row + 0.5) * CELL);

    const floor = shape(svg, "g");
    this.trails = shape(svg, "g");
    story.board.forEach((_, cell) => drawFloor(this.place(floor, this.corner(cell))));
    this.tiles = story.board.map((_, cell) => this.place(svg, this.corner(cell)));
    this.shown = story.board.map(() => -1);
    this.top = shape(svg, "g");
  }

  /** @param {number} cell @returns {Point} */
  corner(cell) {
    return [(cell % this.story.cols) * CELL, Math.floor(cell / this.story.cols) * CELL];
  }

  /** @param {Element} parent @param {Point} point */
  place(parent, point) {
    return shape(parent, "g", { transform: `translate(${point})` });
  }

  /**
   * Draws a scene when `moved` of its moves are made. A scene without legs keeps the last board.
   * @param {number} index @param {number} moved
   */
  draw(index, moved) {
    const scenes = this.story.scenes;
    for (; !scenes[index].legs.length; index--) moved = Infinity;
    this.trails.replaceChildren();
    this.top.replaceChildren();

    const begun = [];
    for (const [place, leg] of scenes[index].legs.entries()) {
      const isCurrent = moved < Board.moves([leg]) || place === scenes[index].legs.length - 1;
      begun.push(leg);
      this.drawLeg(leg, moved, isCurrent, place < scenes[index].legs.length - 1);
      if (isCurrent) break;
      moved -= Board.moves([leg]);
    }
    this.drawTiles([...scenes.slice(0, index).flatMap((scene) => scene.legs), ...begun]);
  }

  /** Redraws the cells that differ after the changes of `legs`. @param {Leg[]} legs */
  drawTiles(legs) {
    const sprites = [...this.story.board];
    for (const leg of legs) for (const [cell, sprite] of leg.changes) sprites[cell] = sprite;
    sprites.forEach((sprite, cell) => sprite === this.shown[cell] || drawSprite(this.tiles[cell], sprite));
    this.shown = sprites;
  }

  /** @param {Leg} leg @param {number} moved @param {boolean} withPieces @param {boolean} isPrelude */
  drawLeg(leg, moved, withPieces, isPrelude) {
    for (const [cell, ring] of leg.marks) {
      shape(this.place(this.top, this.corner(cell)), "path", { class: ring, d: RINGS[ring] });
    }
    const isResult = this.story.pieces === "End";
    leg.tracks.forEach(([sprite, cell, moves], place) => {
      const points = [this.corner(cell)];
      [...moves].slice(0, Math.ceil(moved)).forEach((move, made) => {
        const [[x, y], [right, down], part] = [points[made], MOVES[move], Math.min(1, moved - made)];
        points.push([x + right * part, y + down * part]);
      });
      // Trails that may share cells run side by side, and one of them is dotted.
      const dotted = isResult ? place > 0 : isPrelude;
      const middle = CELL / 2 + (dotted ? 2 : isResult ? -2 : 0);
      const trail = this.place(this.trails, [middle, middle]);
      trail.style.color = `var(--${page.sprites[sprite].ink})`;
      if (moves) shape(trail, "polyline", { class: dotted ? "trail dotted" : "trail", points: points.join(" ") });
      if (moves) shape(trail, "circle", { class: "sprite", cx: points[0][0], cy: points[0][1], r: 2.4 });
      if (!withPieces) return;

      const end = points[points.length - 1];
      const spot = this.place(this.top, end);
      const hasArrived = leg.marks.some(([marked, ring]) => ring === "goal" && String(this.corner(marked)) === String(end));
      // A piece hides what it came for; one that comes to rest in it sinks.
      if (!isResult && hasArrived) shape(spot, "rect", { class: "cover", x: 2, y: 2, width: 20, height: 20 });
      const piece = shape(spot, "g", { class: "piece" });
      drawSprite(piece, sprite);
      if (isResult && hasArrived) piece.setAttribute("transform", "translate(4.2 4.2) scale(.65)");
    });
  }

  /** How many moves the legs take, one after another. @param {Leg[]} legs */
  static moves(legs) {
    return legs.reduce((sum, leg) => sum + Math.max(...leg.tracks.map((track) => track[2].length)), 0);
  }
}
