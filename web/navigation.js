// Moves the focus among twins with the arrow keys.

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
 * @param {string} code of the key; anything but an arrow does nothing
 */
export function moveFocus(root, code) {
  const way = WAYS[code];
  if (!way) return;
  /** @type {NodeListOf<HTMLElement>} */
  const widgets = root.querySelectorAll("button:not(.pad), input, textarea");
  const from = [...widgets].find((widget) => widget === document.activeElement);
  let best = from ?? widgets[0];
  let shortest = Infinity;
  for (const widget of from ? widgets : []) {
    const here = /** @type {HTMLElement} */ (from).getBoundingClientRect();
    const length = distance(here, widget.getBoundingClientRect(), way);
    if (length < shortest) [best, shortest] = [widget, length];
  }
  best?.focus({ preventScroll: true });
}
