// Makes the DOM element for one twin, and keeps its attributes up to date.
import { cssColour } from "../page/appearance.js";
import { showPreview } from "../page/preview.js";

/** @import { Role, TwinState } from "../bridge/messages.js" */

const LONGEST_NAME = 40;

/**
 * The tag for each role, and the ARIA role where the tag does not imply it. A `labelled` element
 * carries its name in an attribute, and any other as its text.
 * @type {Record<Role, {tag?: string, aria?: string, labelled?: boolean}>}
 */
const KINDS = {
  text: {},
  userText: {},
  clock: {},
  heading: { tag: "h2" },
  alert: { aria: "alert" },
  image: { aria: "img", labelled: true },
  preview: { aria: "img", labelled: true },
  playfield: { aria: "img", labelled: true },
  progress: { aria: "progressbar", labelled: true },
  scroll: { labelled: true },
  radioGroup: { aria: "radiogroup", labelled: true },
  tabList: { aria: "tablist", labelled: true },
  button: { tag: "button" },
  radio: { tag: "button", aria: "radio" },
  tab: { tag: "button", aria: "tab" },
  checkbox: { tag: "button", aria: "checkbox" },
  slider: { tag: "input", labelled: true },
  gameButton: { tag: "button" },
  field: { tag: "input", labelled: true },
  colourWell: { tag: "input", labelled: true },
  output: { tag: "textarea", labelled: true },
};

/**
 * @param {TwinState} twin
 * @returns {HTMLElement}
 */
export function createElement({ role, id }) {
  const { tag = "div", aria } = KINDS[role];
  const element = document.createElement(tag);
  element.className = `twin ${role}`;
  element.dataset.twin = String(id);
  if (aria) element.setAttribute("role", aria);
  if (role === "slider") Object.assign(element, { type: "range" });
  if (role === "field") Object.assign(element, { type: "text" });
  if (role === "colourWell") Object.assign(element, { type: "color" });
  if (role === "output") Object.assign(element, { readOnly: true, spellcheck: false });
  if (role === "playfield") Object.assign(element, { tabIndex: 0 }).dataset.field = "";
  // A screen reader finds the same time in the twin of the clock's whole figure.
  if (role === "clock") element.setAttribute("aria-hidden", "true");
  // A name in Hebrew or Arabic reads from the right, with its punctuation at the left.
  if (role === "userText" || role === "field") element.dir = "auto";
  // Safari tabs only to buttons that ask for it. The keyboard has keys of its own for game buttons.
  if (tag === "button") element.tabIndex = role === "gameButton" ? -1 : 0;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | false} value false or "" removes the attribute
 */
export function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/**
 * @param {HTMLElement} element
 * @param {TwinState} twin
 */
function describeValue(element, { role, value, min, max, step, text }) {
  if (role === "slider") {
    Object.assign(element, { min, max, step, defaultValue: value, value });
    element.setAttribute("aria-valuetext", text);
  }
  if (role === "field") Object.assign(element, { maxLength: max || LONGEST_NAME });
  // The engine trims what is typed, which must not take a space from under the fingers.
  if (role === "output" || (role === "field" && element !== document.activeElement)) {
    Object.assign(element, { value: text });
  }
  if (role === "colourWell") {
    Object.assign(element, { value: `#${value.toString(16).padStart(6, "0")}` });
  }
  if (role === "progress") element.setAttribute("aria-valuenow", String(value));
  if (role === "radio" || role === "checkbox")
    element.setAttribute("aria-checked", `${value === 1}`);
  if (role === "tab") element.setAttribute("aria-selected", `${value === 1}`);
  // A game button is no toggle, so a screen reader is not told that it is held.
  if (role === "gameButton") element.toggleAttribute("data-held", value === 1);
  if (role === "userText") element.classList.toggle("in-world", value === 1);
  if (role === "output") element.classList.toggle("prose", value === 1);
  if (role === "clock") {
    element.style.fontSize = `${value / 16}em`;
    element.style.justifyContent = ["start", "center", "end"][min];
  }
  // A screen reader keeps the arrow keys for itself, except in an application.
  if (role === "playfield") element.setAttribute("role", value === 1 ? "application" : "img");
  if (role === "scroll") element.style.setProperty("--content-height", `${max}px`);
}

/** @type {WeakMap<HTMLElement, TwinState>} what each element was last told */
const described = new WeakMap();

/**
 * A clock or a slider changes in every frame but seldom moves, and styles are slow to set.
 * @param {HTMLElement} element
 * @param {TwinState} twin
 */
function describeLook(element, twin) {
  const before = described.get(element);
  described.set(element, twin);
  const moved = twin.box.some((number, index) => number !== before?.box[index]);
  if (!moved && twin.lettering === before?.lettering) return;
  const color = twin.lettering ? cssColour(twin.lettering) : "";
  if (twin.role !== "radioGroup" && twin.role !== "tabList") {
    const [left, top, width, height] = twin.box.map((number) => `${number}px`);
    Object.assign(element.style, { left, top, width, height, color });
  }
  element.classList.toggle("lettered", color !== "");
}

/**
 * @param {HTMLElement} element
 * @param {TwinState} twin
 */
export function describeElement(element, twin) {
  const { role, name } = twin;
  describeLook(element, twin);
  const shown = twin.lettering ? twin.text : name;
  if (!KINDS[role].labelled && element.textContent !== shown) element.textContent = shown;
  setAttribute(element, "aria-label", (KINDS[role].labelled || shown !== name) && name);
  if (KINDS[role].tag === "button") element.setAttribute("aria-disabled", `${twin.disabled}`);
  setAttribute(element, "data-control", twin.control);
  describeValue(element, twin);
  if (role === "preview") showPreview(element, twin);
}
