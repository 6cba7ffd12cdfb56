// Draws a story's board at any moment of any scene.

// In pixels.
const SMALLEST_CELL = 16;
const LARGEST_CELL = 100;
/** In a smaller cell than this, a number fills the cell. */
const SMALL_CELL = 34;
/** @type {Record<string, Point>} */
const MOVES = { U: [0, -CELL], D: [0, CELL], L: [-CELL, 0], R: [CELL, 0] };

/** How many moves the legs take, one after another. @param {Leg[]} legs */
function movesOf(legs) {
  return legs.reduce((sum, leg) => sum + Math.max(0, ...leg.tracks.map((track) => track[2].length)), 0);
}

/** The legs that have begun after `moved` moves, each with the moves made in it. @param {Leg[]} legs @param {number} moved */
function begunLegs(legs, moved) {
  const begun = [];
  for (const leg of legs) {
    begun.push({ leg, moved });
    moved -= movesOf([leg]);
    if (moved < 0) break;
  }
  return begun;
}

class Board {
  /** @param {HTMLElement} svg @param {Story} story */
  constructor(svg, story) {
    this.story = story;
    const cols = story.cols;
    const rows = story.board.length / cols;
    // A board that is too wide for cells of the smallest size scrolls sideways.
    svg.style.minWidth = `${cols * SMALLEST_CELL}px`;
    svg.style.maxWidth = `${(cols + 1) * LARGEST_CELL}px`;
    svg.style.minHeight = `${rows * SMALLEST_CELL}px`;
    svg.setAttribute("viewBox", `0 0 ${(cols + 1) * CELL} ${(rows + 1) * CELL}`);
    svg.replaceChildren();
    const { width, height } = svg.getBoundingClientRect();
    this.isSmall = Math.min(width / (cols + 1), height / (rows + 1)) < SMALL_CELL;
    svg.classList.toggle("small", this.isSmall);

    const font = this.isSmall ? 16 : Math.min(11, 3 + Math.max(cols, rows) * 0.45);
    const margin = font * (this.isSmall ? 1.35 : 1.8);
    svg.setAttribute("viewBox", `${-margin} ${-margin} ${cols * CELL + margin + 2} ${rows * CELL + margin + 2}`);
    /** @param {number} index @param {number} x @param {number} y */
    const number = (index, x, y) => {
      shape(svg, "text", { class: "axis", x, y, "font-size": font }).textContent = String(index + 1);
    };
    for (let col = 0; col < cols; col++) number(col, (col + 0.5) * CELL, -margin / 2);
    for (let row = 0; row < rows; row++) number(row, -margin / 2, (row + 0.5) * CELL);

    const floor = shape(svg, "g");
    this.trails = shape(svg, "g");
    story.board.forEach((_, cell) => drawFloor(groupAt(floor, this.corner(cell))));
    // A wrong run may drive through a wall, so trails lie above the walls, and below the other tiles, whose numbers matter.
    /** @param {number} sprite */
    const layerOf = (sprite) => (sprites.looks[sprite].ink === "stone" ? floor : svg);
    this.tiles = story.board.map((sprite, cell) => shape(groupAt(layerOf(sprite), this.corner(cell)), "g", { class: "tile" }));
    /** The sprite that each tile shows. @type {number[]} */
    this.shown = [];
    this.top = shape(svg, "g");
    this.crosses = shape(svg, "g");
  }

  /** @param {number} cell @returns {Point} */
  corner(cell) {
    return [(cell % this.story.cols) * CELL, Math.floor(cell / this.story.cols) * CELL];
  }

  /** The cell whose corner is `point`, if it is not between two. @param {Point} point */
  cellAt([x, y]) {
    return x % CELL || y % CELL ? undefined : (y / CELL) * this.story.cols + x / CELL;
  }

  /** Draws a scene when `moved` of its moves are made. @param {number} index @param {number} moved */
  draw(index, moved) {
    const scenes = this.story.scenes;
    const scene = scenes[index];
    if (!scene.legs.length && !scene.wrong.length) {
      // An ending in which nothing moves keeps the story's last board.
      this.draw(scenes.slice(0, index).findLastIndex(({ role }) => role === "story"), Infinity);
      return;
    }
    const begun = begunLegs(scene.legs, moved);
    const wrongBegun = begunLegs(scene.wrong, moved);
    for (const layer of [this.trails, this.top, this.crosses]) layer.replaceChildren();
    // A wrong run that moves just as the rules do would be hidden by them, so it is drawn alone.
    const [rightWay, wrongWay] = [scene.legs, scene.wrong].map((legs) => legs.map((leg) => leg.tracks).join());
    const pieces = rightWay === wrongWay ? [] : this.drawRun(begun, false);
    const wrongPieces = this.drawRun(wrongBegun, true);
    this.drawMarks(begun.flatMap(({ leg }) => leg.marks), wrongBegun.flatMap(({ leg }) => leg.marks));

    /** @param {Scene[]} some */
    const legsOf = (some) => some.flatMap((each) => (each.role === "story" ? each.legs : []));
    const tiles = [...this.story.board];
    for (const leg of [...legsOf(scenes.slice(0, index)), ...begun.map(({ leg }) => leg)]) {
      for (const [cell, sprite] of leg.changes) tiles[cell] = sprite;
    }
    // What a piece came for, the next leg takes off the board. It goes as soon as the piece is there.
    const isOver = scene.role === "story" && moved >= movesOf(scene.legs);
    for (const [cell, sprite] of (isOver && legsOf(scenes.slice(index + 1))[0]?.changes) || []) {
      if (pieces.some(({ at }) => this.cellAt(at) === cell)) tiles[cell] = sprite;
    }
    this.drawTiles(tiles);

    /** @param {Piece} piece */
    const differs = (piece) => !pieces.some(({ sprite, at }) => sprite === piece.sprite && `${at}` === `${piece.at}`);
    const astray = wrongPieces.filter(differs);
    this.drawPieces([...astray, ...pieces]);
    // A wrong run may end on the right cells, by a wrong way.
    for (const { at } of astray.length ? astray : wrongPieces) drawCross(groupAt(this.crosses, at));
  }

  /** Redraws the tiles that have changed. @param {number[]} tiles */
  drawTiles(tiles) {
    tiles.forEach((sprite, cell) => {
      if (sprite !== this.shown[cell]) drawSprite(this.tiles[cell], sprite, this.isSmall);
      this.tiles[cell].removeAttribute("transform");
    });
    this.shown = tiles;
  }

  /** @param {Leg["marks"]} right @param {Leg["marks"]} wrong */
  drawMarks(right, wrong) {
    for (const [cell, ring] of right) {
      const isWrongChoice = ring === "rival" && wrong.some(([other]) => other === cell);
      if (!isWrongChoice) drawRing(groupAt(this.top, this.corner(cell)), ring, false);
    }
    for (const [cell, ring] of wrong) {
      drawRing(groupAt(this.top, this.corner(cell)), ring, true);
      if (ring === "trouble") drawCross(groupAt(this.crosses, this.corner(cell)));
    }
  }

  /**
   * Draws the trails of some legs, and gives the pieces of the last.
   * @param { {leg: Leg, moved: number}[]} begun @param {boolean} isWrong
   */
  drawRun(begun, isWrong) {
    /** @type {Piece[]} */
    let pieces = [];
    for (const { leg, moved } of begun) {
      pieces = leg.tracks.map((track) => {
        const points = this.pointsOf(track, moved);
        if (track[2]) this.drawTrail(track, points, isWrong);
        return { sprite: track[0], at: points[points.length - 1], isWrong };
      });
    }
    // A piece that has reached a flag replaces it. Pieces that roll are all shown.
    if (this.story.pieces === "End") return pieces;
    return pieces.filter(({ at }, place) => !pieces.slice(place + 1).some((later) => `${later.at}` === `${at}`));
  }

  /** The corners that a track passes in its first `moved` moves. @param {Track} track @param {number} moved */
  pointsOf([, cell, moves], moved) {
    const points = [this.corner(cell)];
    [...moves].slice(0, Math.ceil(moved)).forEach((move, made) => {
      const [x, y] = points[made];
      const [right, down] = MOVES[move];
      const part = Math.min(1, moved - made);
      points.push([x + right * part, y + down * part]);
    });
    return points;
  }

  /** @param {Track} track @param {Point[]} points @param {boolean} isWrong */
  drawTrail([sprite, , , dotted], points, isWrong) {
    // Trails that may share cells run side by side.
    const middle = CELL / 2 + (dotted ? 1.6 : -1.6) * (isWrong ? 3 : 1);
    const trail = groupAt(this.trails, [middle, middle]);
    drawLine(trail, points, isWrong ? null : sprite, dotted);
    shape(trail, "circle", { class: "sprite", cx: points[0][0], cy: points[0][1], r: 2.2 });
  }

  /** What shares a cell shrinks towards opposite corners, so that nothing is hidden. @param {Piece[]} pieces */
  drawPieces(pieces) {
    for (const piece of pieces) {
      const cell = this.cellAt(piece.at);
      const here = pieces.filter(({ at }) => `${at}` === `${piece.at}`);
      const isOnTile = cell !== undefined && sprites.outlines[sprites.looks[this.shown[cell]].outline] !== "";
      const sinks = isOnTile && this.story.pieces === "End";
      const group = shape(groupAt(this.top, piece.at), "g", { class: piece.isWrong ? "piece wrong" : "piece" });
      drawSprite(group, piece.sprite, this.isSmall);
      if (this.isSmall) {
        const halo = shape(groupAt(this.trails, piece.at), "circle", { class: "halo", cx: 12, cy: 12, r: 24 });
        halo.style.color = group.style.color;
      }

      if (isOnTile && !sinks) {
        this.tiles[cell].setAttribute("transform", "translate(7.6 7.6) scale(.66)");
        group.setAttribute("transform", "translate(.5 .5) scale(.6)");
      } else if (here.length > 1) {
        const shift = 0.5 + (8 * here.indexOf(piece)) / (here.length - 1);
        group.setAttribute("transform", `translate(${shift} ${shift}) scale(.62)`);
      } else if (sinks) {
        group.setAttribute("transform", "translate(4.2 4.2) scale(.65)");
      }
    }
  }
}
