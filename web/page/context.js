// Keeps the canvas's WebGL context alive. A page may have about 16 contexts, frames included, and
// the browser takes the least recently used one away to make another.
import { FRAMED } from "./frame.js";

/** @import { Capture } from "../input/capture.js" */

// A context that was lost for another reason, such as a driver's reset, comes back by itself.
const RETRY_MS = 1000;

/**
 * The values of `flat` varyings are taken from a triangle's last vertex unless this is set, which
 * Metal has to imitate at a cost. Here they are the same at every vertex.
 * @param {WebGL2RenderingContext} gl
 */
function preferFirstVertex(gl) {
  const extension = gl.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/**
 * @param {HTMLCanvasElement} canvas whose context the engine has made
 * @param {Capture} capture
 * @param {(present: boolean) => void} onChange
 * @returns {() => void} asks for the context back, if it is lost
 */
export function watchContext(canvas, capture, onChange) {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  // A lost context gives out no extensions, so this one is fetched in advance.
  const restorer = gl.getExtension("WEBGL_lose_context");
  const restore = () => gl.isContextLost() && restorer?.restoreContext();
  // Getting it back takes another frame's away. So a frame tries only once by itself, or two of
  // them would take turns for ever.
  let mayRetry = FRAMED;
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores the context.
    event.preventDefault();
    onChange(false);
    if (mayRetry) setTimeout(() => capture.onScreen && restore(), RETRY_MS);
    mayRetry = false;
  });
  canvas.addEventListener("webglcontextrestored", () => {
    preferFirstVertex(gl);
    onChange(true);
  });
  preferFirstVertex(gl);
  return () => {
    mayRetry = FRAMED;
    restore();
  };
}
