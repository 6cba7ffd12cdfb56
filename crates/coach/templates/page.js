// What every page has: the theme, the copy buttons, and the state that the address keeps.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Adds an element that holds `text` as text. @param {Element} parent @param {string} name */
function add(parent, name, text = "") {
  const element = parent.appendChild(document.createElement(name));
  element.textContent = text;
  return element;
}

/** @param {Element | null} script */
const readJson = (script) => JSON.parse(script?.textContent ?? "");

/** A number from the address, such as the 4 of `#case=4&scene=7`. @param {string} name */
function recall(name) {
  const text = new URLSearchParams(location.hash.slice(1)).get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/**
 * Puts numbers into the address, so that Back and reload find them.
 * @param {Record<string, number>} state @param {"replaceState" | "pushState"} how a push is a stop for Back
 */
function remember(state, how = "replaceState") {
  const pairs = Object.entries(state).map(([name, value]) => `${name}=${value}`);
  try {
    history[how](null, "", `#${pairs.join("&")}`);
  } catch {
    // Safari limits how often this is done, and a preview may forbid it. The page works without.
  }
}

/** @param {HTMLElement} button */
async function copyCase(button) {
  const text = /** @type {HTMLElement} */ (button.previousElementSibling);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
  } catch {
    // Where the clipboard is closed to a file, the older way may work. If not, the text stays selected.
    getSelection()?.selectAllChildren(text);
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), 1500);
}

byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", style.colorScheme);
};

for (const button of document.querySelectorAll("button")) {
  if (button.matches(".copy")) button.onclick = () => copyCase(button);
}
