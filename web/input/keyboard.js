// Decides whose each key is: the game's, a focused twin's, or the browser's and the host page's.
import { moveFocus, scrollByKey } from "../a11y/navigation.js";
import { FRAMED } from "../page/frame.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import { Capture } from "./capture.js" */

// Left alone, these scroll the page that embeds the game.
const SCROLLS = /^(Arrow|Page|Home$|End$|Space$)/;

/**
 * On-screen keyboards and remote controls say what a key means, but not where it is.
 * @param {KeyboardEvent} event
 * @returns {string} its code, or the one that such a key has on an American keyboard
 */
function codeOf({ code, key = "" }) {
  if (code && code !== "Unidentified") return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  return { " ": "Space", ",": "Comma", ".": "Period", Shift: "ShiftLeft" }[key] ?? key;
}

/**
 * @param {EventTarget | null} target
 * @param {string} code
 * @returns {boolean} whether this is Enter in a one-line field, which its screen may act on
 */
const submits = (target, code) =>
  target instanceof HTMLInputElement && target.type === "text" && code.endsWith("Enter");

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is part of writing some text
 */
function isForText(event) {
  // Safari ends a composition before it reports the key that ended it, under this number.
  if (event.isComposing || event.keyCode === 229) return true;
  const { target } = event;
  const inField =
    target instanceof Element &&
    target.matches("input:not([type=range], [type=color]), textarea, select");
  return inField && codeOf(event) !== "Escape" && !submits(target, codeOf(event));
}

/**
 * @param {EventTarget | null} target
 * @param {string} code
 * @returns {boolean} whether the focused button, field or slider would use this key
 */
function isForWidget(target, code) {
  const isWell = target instanceof HTMLInputElement && target.type === "color";
  if (target instanceof HTMLButtonElement || isWell) return /^(Space|(Numpad)?Enter)$/.test(code);
  if (submits(target, code)) return true;
  return target instanceof HTMLInputElement && /^(Arrow(Left|Right)$|Page|Home$|End$)/.test(code);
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
    type: "layout",
    caps: Object.fromEntries(letters.map(([code, key]) => [code, capOf(key)])),
  });
}

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 * @param {Capture} capture
 */
export function listenToKeys(root, send, capture) {
  /** @type {Set<string>} keys that went down for the game, and stay its own until they come up */
  const taken = new Set();

  /**
   * Deals with a key that the engine has no use for.
   * @param {KeyboardEvent} event
   * @param {string} code
   * @returns {boolean} whether the browser must not act on it
   */
  const handleSpareKey = ({ target, key }, code) => {
    const scrolls = SCROLLS.test(code) || SCROLLS.test(key);
    const forWidget = isForWidget(target, code);
    // In play, Space still presses a button that the player has tabbed to.
    if (capture.keys) return scrolls && !(forWidget && target instanceof HTMLButtonElement);
    return !forWidget && (moveFocus(root, code) || scrollByKey(root, code) || (scrolls && !FRAMED));
  };

  /** @param {KeyboardEvent} event */
  const onDown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isForText(event)) return;
    const { target, timeStamp: stamp } = event;
    const code = codeOf(event);
    // Without the focus, a button that nobody can see is not pressed, and the host scrolls.
    if (!capture.onScreen) return target instanceof HTMLElement && target.blur();
    document.documentElement.classList.add("keyboard");
    if (!event.repeat) {
      const label = capOf(event.key ?? "", event.shiftKey);
      const forWidget = isForWidget(target, code);
      taken.delete(code);
      if (send({ type: "key", code, label, down: true, forWidget, stamp })) taken.add(code);
    }
    if (taken.has(code) || handleSpareKey(event, code)) event.preventDefault();
  };

  /** @param {KeyboardEvent} event */
  const onUp = (event) => {
    const code = codeOf(event);
    // When Tab brings the focus in from outside, only its way up happens here.
    if (code === "Tab") document.documentElement.classList.add("keyboard");
    // macOS sends no key-up for a key let go while Cmd is down.
    if (event.key === "Meta") send({ type: "release", pause: false });
    // Space clicks a button on its way up, and one may have taken the focus since it went down.
    if (taken.delete(code)) event.preventDefault();
    send({ type: "key", code, down: false, stamp: event.timeStamp });
  };

  tellLayout(send);
  addEventListener("keydown", onDown, true);
  addEventListener("keyup", onUp, true);
}
