// Tells the engine the canvas's size in CSS and in device pixels, and where the notches are.

/** @import { Send } from "../bridge/engine.js" */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} safeArea an element that covers just the safe area
 * @param {Send} send
 */
export function watchViewport(canvas, safeArea, send) {
  /** @type {ResizeObserverSize | undefined} */
  let exact;

  /**
   * The browser's own count is right to the pixel, but it can be stale, and emulation gets it wrong.
   * @param {number} cssSize
   * @param {number} [counted]
   */
  const devicePixels = (cssSize, counted = -9) => {
    const expected = cssSize * devicePixelRatio;
    return Math.abs(counted - expected) <= 1 ? counted : Math.round(expected);
  };

  const report = () => {
    const { width, height } = canvas.getBoundingClientRect();
    const safe = safeArea.getBoundingClientRect();
    send({
      type: "viewport",
      width,
      height,
      pixelWidth: devicePixels(width, exact?.inlineSize),
      pixelHeight: devicePixels(height, exact?.blockSize),
      left: safe.left,
      top: safe.top,
      right: width - safe.right,
      bottom: height - safe.bottom,
    });
  };

  const observer = new ResizeObserver((entries) => {
    exact =
      entries.find(({ target }) => target === canvas)?.devicePixelContentBoxSize?.[0] ?? exact;
    report();
  });
  observer.observe(canvas);
  observer.observe(safeArea);

  // Zooming, or moving to another screen, can change the ratio and nothing else.
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true });
    report();
  };
  watchRatio();
}
