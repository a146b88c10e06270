// Records Watch's whole run as a GIF or a video, by going to one step after another.

import { Refusal } from "../module.js";
import { Capture } from "./capture.js";
import { Figure, FIGURE_WIDTH } from "./figure.js";
import { library } from "./library.js";

/** @import { Store } from "../store.js" */
/** @import { FileWorker } from "./file-worker.js" */

/** `height` is in pixels, of a picture of 16 by 9.
 * @typedef {{ height: number, seconds: number, onProgress(share: number): void, isCancelled(): boolean }} Film */

const GIF_FRAME_MS = 80;
const VIDEO_FRAME_MS = 40;
const LAST_FRAME_MS = 2500;

/** @param {number} height */
const sizeOf = (height) => ({ width: (height * 16) / 9, height });

/**
 * The share of the time that goes to carving. A phase with few steps still gets enough to be seen.
 * @param {Store} store At the end of the run.
 */
function carvingShare({ report, scene, status: { carveSteps, step } }) {
  if (report.drawn) return 0;
  if (!report.hasSolver && scene.lens !== "flood" && scene.lens !== "tree") return 1;
  if (report.oneMaze && scene.gen.length > 1) return 1 / 5;
  return Math.min(Math.max((carveSteps ?? 0) / (step || 1), 1 / 3), 2 / 3);
}

/**
 * @param {Store} store
 * @param {Film} film
 * @param {number} frameMs
 * @param {(pen: CanvasRenderingContext2D, index: number, isLast: boolean) => Promise<void>} add
 */
function record(store, { height, seconds, onProgress, isCancelled }, frameMs, add) {
  const { engine, scene, report } = store;
  const capture = new Capture(store, isCancelled);
  const frames = Math.round((seconds * 1000) / frameMs);
  const tall = (FIGURE_WIDTH * 9) / 16;
  const [alone, all] = [1, scene.gen.length].map((panes) => new Figure(store, panes, tall));
  // A flood or a tree takes the place of the solving.
  const unfolds = scene.lens === "flood" || scene.lens === "tree";

  return capture.during(async () => {
    const before = store.status.step;
    try {
      engine.send("toEnd");
      await capture.settle();
      const [carving, steps, split] = [
        store.status.carveSteps ?? 0,
        store.status.step,
        carvingShare(store),
      ];
      for (let frame = 0; frame <= frames; frame += 1) {
        const share = frame / frames;
        const solved = (share - split) / (1 - split || 1);
        const isCarving = share < split;
        const step = isCarving
          ? (carving * share) / split
          : carving + (steps - carving) * (unfolds ? 1 : solved);
        if (unfolds) engine.send("holdLens", { progress: Math.max(solved, 0) });
        engine.send("scrub", { step: Math.floor(step) });
        const pen = await capture.shoot(isCarving && report.oneMaze ? alone : all, height / tall);
        await add(pen, frame, frame === frames);
        onProgress(share);
      }
    } finally {
      engine.send("holdLens", {});
      engine.send("cancel");
      engine.send("scrub", { step: before });
    }
  });
}

/**
 * @param {Store} store
 * @param {Film} film
 * @param {FileWorker} fileWorker
 */
export async function recordGif(store, film, fileWorker) {
  let bytes = new Uint8Array();
  await record(store, film, GIF_FRAME_MS, async (pen, index, last) => {
    const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const delay = last ? LAST_FRAME_MS : GIF_FRAME_MS;
    ({ bytes } = await fileWorker.run("gifFrame", { image, delay, first: index === 0, last }));
  });
  return new Blob([bytes], { type: "image/gif" });
}

/**
 * It is an MP4 if the browser can encode H.264, which slides and phones play, and else a WebM.
 * @param {Store} store
 * @param {Film} film
 */
export async function recordVideo(store, film) {
  /** @param {string} message */
  const refusal = (message) => new Refusal({ field: "", message });
  /** @type {typeof import("mediabunny")} */
  const media = await library("mediabunny").catch(() => {
    throw refusal("That part of Clew failed to load. Check your connection.");
  });
  const quality = media.QUALITY_HIGH;
  const size = sizeOf(film.height);
  const codec = await media.getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], {
    ...size,
    quality,
  });
  if (!codec)
    throw refusal("This browser has no video encoder. Choose a GIF, or try another browser.");

  const target = new media.BufferTarget();
  const format = codec === "avc" ? new media.Mp4OutputFormat() : new media.WebMOutputFormat();
  const output = new media.Output({ format, target });
  const canvas = new OffscreenCanvas(size.width, size.height);
  const source = new media.CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: 1000 / VIDEO_FRAME_MS });
  /** @param {unknown} error */
  const blameEncoder = (error) => {
    throw refusal(
      `This browser's video encoder failed (${error}). Choose a GIF or a smaller size.`,
    );
  };
  try {
    await output.start();
    await record(store, film, VIDEO_FRAME_MS, async (pen, index, isLast) => {
      canvas.getContext("2d")?.drawImage(pen.canvas, 0, 0);
      // Some players ignore a frame's length, so the last is repeated.
      const copies = isLast ? LAST_FRAME_MS / VIDEO_FRAME_MS : 1;
      for (let copy = 0; copy < copies; copy += 1)
        await source
          .add(((index + copy) * VIDEO_FRAME_MS) / 1000, VIDEO_FRAME_MS / 1000)
          .catch(blameEncoder);
    });
    await output.finalize().catch(blameEncoder);
  } finally {
    if (output.state === "started") await output.cancel();
  }
  return new Blob([target.buffer ?? ""], { type: format.mimeType });
}
