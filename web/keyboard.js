// Decides whose each key is: the browser's, a focused twin's or the game's.
import { moveFocus } from "./navigation.js";

/** @import { Send } from "./bridge.js" */

// Left alone, these would scroll the page that embeds the game.
const SCROLLS = /^(Arrow|Page|Home$|End$|Space$)/;

/**
 * @param {EventTarget | null} target
 * @param {string} code
 * @returns {boolean} whether the focused element needs this key itself
 */
function isForElement(target, code) {
  if (target instanceof HTMLButtonElement) return /^(Space|(Numpad)?Enter)$/.test(code);
  if (target instanceof HTMLInputElement && target.type === "range") {
    return /^(Arrow(Left|Right)$|Page|Home$|End$)/.test(code);
  }
  return (
    code !== "Escape" && target instanceof Element && target.matches("input, textarea, select")
  );
}

/**
 * @param {string} key as in KeyboardEvent
 * @param {boolean} [shifted]
 * @returns {string} what is printed on it, if that is one character
 */
function capOf(key, shifted) {
  if (shifted || key.length !== 1) return "";
  return key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

/**
 * Some browsers tell the layout, so that the hints are right before any key is pressed.
 * @param {Send} send
 */
async function tellLayout(send) {
  /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}} & Navigator} */
  const { keyboard } = navigator;
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  const letters = [...(layout ?? [])].filter(([code]) => code.startsWith("Key"));
  if (letters.every(([code, key]) => code[3] === capOf(key))) return;
  send({
    type: "caps",
    caps: Object.fromEntries(letters.map(([code, key]) => [code, capOf(key)])),
  });
}

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 */
export function listenToKeys(root, send) {
  /** @type {Set<string>} keys that went down for the game, and stay its own until they come up */
  const taken = new Set();

  /** @param {KeyboardEvent} event */
  const onDown = (event) => {
    const { code, timeStamp: stamp } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    document.documentElement.classList.add("keyboard");
    if (!event.repeat) {
      taken.delete(code);
      if (isForElement(event.target, code)) return;
      if (send({ type: "key", code, label: capOf(event.key, event.shiftKey), down: true, stamp }))
        taken.add(code);
    }
    if (taken.has(code)) {
      event.preventDefault();
    } else if (!isForElement(event.target, code)) {
      if (SCROLLS.test(code) || SCROLLS.test(event.key)) event.preventDefault();
      moveFocus(root, code);
    }
  };

  /** @param {KeyboardEvent} event */
  const onUp = (event) => {
    // macOS sends no key-up for a key let go while Cmd is down.
    if (event.key === "Meta") send({ type: "release", pause: false });
    if (!taken.delete(event.code)) return;
    // Space clicks a button on its way up, and one may have taken the focus since it went down.
    event.preventDefault();
    send({ type: "key", code: event.code, down: false, stamp: event.timeStamp });
  };

  tellLayout(send);
  addEventListener("keydown", onDown, true);
  addEventListener("keyup", onUp, true);
}
