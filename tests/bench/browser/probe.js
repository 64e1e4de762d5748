// Runs in each measured page before its own script, and notes what WebGL and WebAssembly are given.

/**
 * @typedef {object} Probe
 * @property {number} frames how many have been drawn
 * @property {number} firstFrameAt
 * @property {number} posterAt the frame that first shows the loading page's poster
 * @property {WebAssembly.Memory} [memory]
 * @property {(count: number) => Promise<void>} nextFrames
 * @property {(ms: number) => void} seek in the replay on screen
 */

export function installProbe() {
  /** @type {Probe} */
  const probe = {
    frames: 0,
    firstFrameAt: 0,
    posterAt: 0,
    async nextFrames(count) {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    },
    seek(ms) {
      const slider = /** @type {HTMLInputElement} */ (
        document.querySelector("[aria-label=Position]")
      );
      slider.valueAsNumber = ms;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
  Object.assign(window, { probe });
  const notePoster = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    requestAnimationFrame(() => {
      probe.posterAt = performance.now();
    });
  };
  document.addEventListener("load", notePoster, true);
  const { clear, drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    probe.frames++;
    clear.call(this, mask);
  };
  WebGL2RenderingContext.prototype.drawElements = function (...given) {
    drawElements.apply(this, given);
    probe.firstFrameAt = performance.now();
    WebGL2RenderingContext.prototype.drawElements = drawElements;
  };
  const { instantiate } = WebAssembly;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
  const noting = async (module, imports) => {
    const instance = await instantiate(module, imports);
    probe.memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: noting });
}
