// The page of `explain`: the address and the chooser decide which case is open.

const stories = document.querySelectorAll("script.story");
const chooser = /** @type {HTMLSelectElement | null} */ (document.getElementById("cases"));

/** @param {number} number from 1 @param {number} [scene] */
function openCase(number, scene) {
  if (chooser) chooser.selectedIndex = number - 1;
  openStory(stories[number - 1], scene, (index) => remember({ case: number, scene: index }));
}

function openRememberedCase() {
  const number = recall("case") ?? 1;
  if (stories[number - 1]) openCase(number, recall("scene"));
  else openCase(1);
}

chooser?.addEventListener("change", () => {
  remember({ case: chooser.selectedIndex + 1 }, "pushState");
  openCase(chooser.selectedIndex + 1);
});
window.onhashchange = openRememberedCase;
openRememberedCase();
