// The words beside the board: the caption, the legend and the list of scenes.

/** So many of the longest captions decide the height of the caption's box. */
const SIZERS = 12;

/** @param {Story} story @param {(index: number) => void} choose is told of a click on a scene */
function fillPanel(story, choose) {
  fillNotice(story, choose);
  fillLegend(story);
  byId("input").getElementsByTagName("pre")[0].textContent = story.input;

  byId("scenes").replaceChildren();
  story.scenes.forEach((scene, index) => {
    const label = scene.step ? `${scene.step}. ${scene.title}` : scene.title;
    const button = add(add(byId("scenes"), "li"), "button", label);
    button.className = scene.role;
    button.tabIndex = -1;
    button.onclick = () => {
      // The entry stays under the pointer, where a second click may follow.
      const scrolled = byId("scenes").scrollTop;
      choose(index);
      byId("scenes").scrollTop = scrolled;
    };
  });

  /** @param {Scene} scene */
  const length = (scene) => scene.title.length + scene.caption.join().length + 40 * scene.caption.length;
  byId("captions").replaceChildren(byId("now"));
  for (const scene of [...story.scenes].sort((a, b) => length(b) - length(a)).slice(0, SIZERS)) {
    fillCaption(add(byId("captions"), "div"), scene);
  }
}

/** What `--got` found, with a button for each mistake. @param {Story} story @param {(index: number) => void} choose */
function fillNotice({ notice, scenes }, choose) {
  byId("notice").hidden = !notice;
  byId("notice").replaceChildren();
  if (!notice) return;
  const line = add(byId("notice"), "p");
  add(line, "b", `${notice[0]}. `);
  appendProse(line, notice[1]);
  const buttons = add(byId("notice"), "div");
  scenes.forEach((scene, index) => {
    if (scene.role !== "divergence") return;
    add(buttons, "button", scene.title).onclick = () => {
      choose(index);
      // On a phone the board is under the caption.
      byId("stage").scrollIntoView({ block: "nearest" });
    };
  });
}

/** @param {Story} story */
function fillLegend(story) {
  byId("legend").replaceChildren();
  for (const [sample, meaning] of story.legend) {
    const item = add(byId("legend"), "li");
    const svg = shape(item, "svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
    add(item, "span", meaning);
    drawFloor(svg);
    const group = shape(svg, "g");
    if (sample.kind === "sprite") drawSprite(group, sample.sprite);
    else if (sample.kind === "ring") drawRing(group, sample.ring, sample.wrong);
    else drawLine(group, [[3, 12], [21, 12]], sample.sprite, sample.dotted);
    if (sample.kind === "ring" ? sample.wrong : sample.sprite === null) drawCross(group);
  }
}

/**
 * Sets `code` apart, and keeps a cell such as (2, 3) on one line with the Korean particle after it.
 * @param {Element} parent @param {string} text
 */
function appendProse(parent, text) {
  text.split(/(`[^`]+`|\(\d+, \d+\)\S*)/).forEach((part, index) => {
    if (index % 2 === 0) parent.append(part);
    else if (part.startsWith("`")) add(parent, "code", part.slice(1, -1));
    else add(parent, "span", part).className = "whole";
  });
}

/** @param {Element} parent @param {Scene} scene */
function fillCaption(parent, scene) {
  parent.replaceChildren();
  add(parent, "small", scene.place);
  appendProse(add(parent, "h2"), scene.title);
  for (const sentences of scene.caption) appendProse(add(parent, "p"), sentences);
}

/** @param {Scene} scene @param {number} index */
function showWords(scene, index) {
  byId("now").className = scene.role;
  fillCaption(byId("now"), scene);

  // The list is one stop for Tab, at its current entry.
  const list = byId("scenes");
  const before = list.querySelector("[aria-current]");
  const button = list.getElementsByTagName("button")[index];
  const hadFocus = before === document.activeElement;
  before?.removeAttribute("aria-current");
  before?.setAttribute("tabindex", "-1");
  button.setAttribute("aria-current", "step");
  button.tabIndex = 0;
  if (hadFocus) button.focus({ preventScroll: true });

  const top = button.offsetTop - list.scrollTop;
  const isInSight = top >= 0 && top + button.offsetHeight <= list.clientHeight;
  if (!isInSight) list.scrollTop = button.offsetTop - list.clientHeight / 2;
}
