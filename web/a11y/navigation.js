// Moves the focus among twins with the arrow keys, scrolls by key, and works twins with a gamepad.

const LINE_PIXELS = 80;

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
  if (onward <= 0 || ahead <= -1) return Infinity;
  // Sideways, any widget in the same row comes before one in another row.
  const otherRow = x !== 0 && aside >= 0;
  return ahead + 20 * Math.max(0, aside + 1) + (otherRow ? innerWidth : 0);
}

/**
 * @param {HTMLElement} root
 * @returns {HTMLElement[]}
 */
export function widgetsIn(root) {
  return /** @type {HTMLElement[]} */ ([
    ...root.querySelectorAll("button:not(.gameButton), input, textarea"),
  ]);
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} widgets
 * @param {[number, number]} way
 * @returns {HTMLElement | undefined}
 */
function nearest(from, widgets, way) {
  const here = from.getBoundingClientRect();
  let best;
  let shortest = Infinity;
  for (const widget of widgets) {
    const length = distance(here, widget.getBoundingClientRect(), way);
    if (length < shortest) [best, shortest] = [widget, length];
  }
  return best;
}

/**
 * The engine hears of it from the element's scroll event.
 * @param {Element | null} area
 * @param {number} pixels
 * @returns {boolean} whether it has moved
 */
function scrollBy(area, pixels) {
  if (!area) return false;
  const before = area.scrollTop;
  area.scrollTop += pixels;
  return area.scrollTop !== before;
}

/**
 * @param {HTMLElement} root
 * @param {string} code of the key; only Page Up, Page Down, Home and End do anything
 * @returns {boolean} whether the scroll area has moved
 */
export function scrollByKey(root, code) {
  const area = root.querySelector(".scroll");
  const page = 0.85 * (area?.clientHeight ?? 0);
  const whole = area?.scrollHeight ?? 0;
  return scrollBy(area, { PageUp: -page, PageDown: page, Home: -whole, End: whole }[code] ?? 0);
}

/**
 * Within the scroll area the focus goes through all its widgets, and past the last one the area
 * scrolls on to show any text there. From outside, only widgets that are in view can be reached.
 * @param {HTMLElement} root
 * @param {string} code of the key; anything but an arrow does nothing
 * @returns {boolean} whether the focus or the scroll area has moved
 */
export function moveFocus(root, code) {
  const way = WAYS[code];
  if (!way) return false;
  const area = root.querySelector(".scroll");
  const widgets = widgetsIn(root);
  const from = widgets.find((widget) => widget === document.activeElement);
  const inside = widgets.filter((widget) => area?.contains(widget));
  const outside = widgets.filter((widget) => !inside.includes(widget));
  /** @type {HTMLElement | undefined} */
  let to = widgets[0];
  if (from && area && inside.includes(from)) {
    to = nearest(from, inside, way);
    if (!to && scrollBy(area, way[1] * LINE_PIXELS)) return true;
    to ??= nearest(/** @type {HTMLElement} */ (area), outside, way);
  } else if (from) {
    const view = area?.getBoundingClientRect();
    const inView = inside.filter((widget) => {
      const { top, bottom } = widget.getBoundingClientRect();
      return view && bottom > view.top && top < view.bottom;
    });
    // Where the area has only text in view, the arrow scrolls it.
    if (inView.length === 0 && scrollBy(area, way[1] * LINE_PIXELS)) return true;
    to = nearest(from, [...outside, ...inView], way);
  }
  to?.focus({ preventScroll: true });
  return to !== undefined;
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
