// @ts-nocheck: the benchmark imports this, and tests have no types.
// Runs in the page before its own script. Time stands still and the main loop waits, until a test
// calls testClock.advance. Input and resizing get one frame, so that the screen keeps up.
export function installClock() {
  const nextPaint = requestAnimationFrame.bind(window);
  let now = 1000;
  let waiting = [];
  let inFrame = false;
  let scheduled = false;

  const frame = () => {
    inFrame = true;
    for (const callback of waiting.splice(0)) callback(now);
    inFrame = false;
  };
  const frameSoon = () => {
    if (scheduled) return;
    scheduled = true;
    nextPaint(() => {
      scheduled = false;
      frame();
    });
  };

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now, configurable: true });
  window.requestAnimationFrame = (callback) => {
    waiting = [...waiting, callback];
    if (!inFrame) frameSoon();
    return 1;
  };
  for (const type of ["click", "pointerup", "input", "blur", "resize"]) {
    addEventListener(type, frameSoon, true);
  }

  window.testClock = {
    // The engine takes a gap of more than 250 ms between frames for a stall.
    advance(ms, frameMs = 200) {
      const end = now + ms;
      do {
        now = Math.min(end, now + frameMs);
        frame();
      } while (now < end);
    },
    // Time passes with no frame.
    skip(ms) {
      now += ms;
    },
    looping: () => waiting.length > 0,
  };
}

// Without a GPU, filling in pixels is most of a frame's cost. With this, every WebGL call is still
// made and checked, but no pixel is filled.
export function leavePixelsOut() {
  const { viewport } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.viewport = function (...box) {
    this.enable(this.RASTERIZER_DISCARD);
    viewport.apply(this, box);
  };
}
