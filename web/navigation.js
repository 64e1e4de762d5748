// Moves the focus among twins with the arrow keys, and works them with a gamepad.

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * How far `to` lies beyond `from` in a direction; being off to one side counts for more.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {[number, number]} way
 * @returns {number} Infinity if it does not lie that way
 */
function distance(from, to, [x, y]) {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x ? [gapX, gapY] : [gapY, gapX];
  const onward = (to.left - from.left) * x + (to.top - from.top) * y;
  return onward > 0 && ahead > -1 ? ahead + 20 * Math.max(0, aside + 1) : Infinity;
}

/**
 * @param {HTMLElement} root
 * @returns {HTMLElement[]}
 */
function widgetsIn(root) {
  return /** @type {HTMLElement[]} */ ([
    ...root.querySelectorAll("button:not(.pad), input, textarea"),
  ]);
}

/**
 * @param {HTMLElement} root
 * @param {string} code of the key; anything but an arrow does nothing
 * @returns {boolean} whether the focus has moved
 */
export function moveFocus(root, code) {
  const way = WAYS[code];
  if (!way) return false;
  const widgets = widgetsIn(root);
  const from = widgets.find((widget) => widget === document.activeElement);
  let best = from ?? widgets[0];
  let shortest = Infinity;
  for (const widget of from ? widgets : []) {
    const here = /** @type {HTMLElement} */ (from).getBoundingClientRect();
    const length = distance(here, widget.getBoundingClientRect(), way);
    if (length < shortest) [best, shortest] = [widget, length];
  }
  best?.focus({ preventScroll: true });
  return best !== from;
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} way 1 or -1
 */
function slide(slider, way) {
  // However long it is, some twenty presses cross it.
  const steps = (Number(slider.max) - Number(slider.min)) / Number(slider.step);
  slider.valueAsNumber += way * Number(slider.step) * Math.max(1, Math.round(steps / 20));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLElement} root
 * @param {string} code of a gamepad's button that the engine had no use for
 */
export function steerMenu(root, code) {
  document.documentElement.classList.add("keyboard");
  const widgets = widgetsIn(root);
  const place = widgets.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const focused = widgets[place];
  const arrow = code.replace(/^(Pad|Stick)/, "Arrow");
  if (code === "PadA" && focused) {
    focused.click();
  } else if (/^Pad(A|LB|RB)$/.test(code)) {
    const next = code === "PadLB" ? Math.max(0, place) - 1 + widgets.length : place + 1;
    widgets[next % widgets.length]?.focus({ preventScroll: true });
  } else if (focused instanceof HTMLInputElement && focused.type === "range" && WAYS[arrow]?.[0]) {
    slide(focused, WAYS[arrow][0]);
  } else {
    moveFocus(root, arrow);
  }
}
