// Tells the engine where on the canvas a viewer's panes are.

/** @import { Engine } from "./engine.js" */

/** Each viewer's way to lay itself out afresh. @type {(() => void)[]} */
const resets = [];
let isLent = false;

/**
 * Lets some work lay out the canvas for itself, and then gives it back to the page.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function lendLayout(work) {
  isLent = true;
  try {
    return await work();
  } finally {
    isLent = false;
    for (const reset of resets) reset();
  }
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").Viewer} to
 * @param {() => Element[]} arrange Lays out the panes, and returns the spaces to draw in.
 * @returns {() => void} Does it again. It is called whenever the canvas changes size.
 */
export function followLayout(engine, canvas, to, arrange) {
  /** @type {ResizeObserverSize | undefined} */
  let exactSize;
  let last = "";

  const layOut = () => {
    const viewports = arrange();
    if (isLent || viewports.some((viewport) => viewport.getClientRects().length === 0)) return;
    // One canvas pixel must be one screen pixel. Only the observer knows how the browser rounded,
    // but under an emulated pixel ratio it reports CSS pixels.
    const frame = canvas.getBoundingClientRect();
    /** @type {(css: number, exact: number | undefined) => number} */
    const pixels = (css, exact) => {
      const estimate = css * devicePixelRatio;
      return Math.max(1, exact && Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate));
    };
    /** @param {number} css */
    const scaled = (css) => Math.round(css * devicePixelRatio);
    const layout = {
      width: pixels(frame.width, exactSize?.inlineSize),
      height: pixels(frame.height, exactSize?.blockSize),
      pixelRatio: devicePixelRatio,
      viewports: viewports.map((viewport) => {
        const { x, y, width, height } = viewport.getBoundingClientRect();
        return {
          x: scaled(x - frame.x),
          y: scaled(y - frame.y),
          width: scaled(width),
          height: scaled(height),
        };
      }),
    };
    if (JSON.stringify(layout) === last) return;
    last = JSON.stringify(layout);
    engine.to(to)("layout", layout);
  };

  resets.push(() => {
    last = "";
    layOut();
  });
  new ResizeObserver(([entry]) => {
    exactSize = entry.devicePixelContentBoxSize?.[0];
    layOut();
  }).observe(
    canvas,
    "devicePixelContentBoxSize" in ResizeObserverEntry.prototype
      ? { box: "device-pixel-content-box" }
      : {},
  );
  const watchPixelRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      watchPixelRatio,
      { once: true },
    );
    layOut();
  };
  watchPixelRatio();
  return layOut;
}
