// Shows which part of a picture will become the outline, and lets that be adjusted.

import { byId, find, input } from "../shell/dom.js";
import { addMarkup } from "../shell/markup.js";
import { Refusal } from "../shell/module.js";

/** @import { Sender } from "../shell/module.js" */
/** @import { FigureSettings } from "../shell/types.js" */

/** @typedef {{ image: ImageData, use(settings: FigureSettings): void, openAsMaze?(): void }} Offer */

const TINT = [255, 184, 28];

/**
 * The picture, paled, with the figure tinted.
 * @param {ImageData} image
 * @param {Uint8Array} mask
 */
function tinted({ data, width }, mask) {
  const shown = new Uint8ClampedArray(data.length).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = 0; channel < 3; channel += 1) {
      const onWhite = 255 - ((255 - data[at + channel]) * data[at + 3]) / 255;
      shown[at + channel] = 0.25 * onWhite + 0.75 * (mask[at / 4] ? TINT[channel] : 255);
    }
  }
  return new ImageData(shown, width);
}

/**
 * @param {Sender<"draw">} send
 * @returns {Promise<(offer: Offer) => void>}
 */
export async function setUpFigureDialog(send) {
  await addMarkup("outline.html");
  const dialog = find("#figure", HTMLDialogElement);
  const canvas = find("canvas", HTMLCanvasElement, dialog);
  const error = find(".field-error", HTMLElement, dialog);
  const [threshold, fills, invert] = ["threshold", "fill", "invert"].map((name) =>
    input(`figure-${name}`),
  );
  /** @type {Offer} */
  let offer;
  /** @type {FigureSettings} */
  let settings = {};
  let frame = 0;

  const preview = () => {
    const { width, height, data } = offer.image;
    const { bytes, ...chosen } = send("figure", { width, height, bytes: data, settings });
    settings = { ...settings, ...chosen };
    threshold.value = String(chosen.threshold);
    fills.checked = chosen.fillInside;
    invert.checked = settings.invert ?? false;
    error.textContent = "";
    Object.assign(canvas, { width, height })
      .getContext("2d")
      ?.putImageData(tinted(offer.image, bytes), 0, 0);
  };

  dialog.addEventListener("input", () => {
    settings = {
      threshold: threshold.valueAsNumber,
      fillInside: fills.checked,
      invert: invert.checked,
    };
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(preview);
  });
  byId("figure-use").addEventListener("click", () => {
    try {
      offer.use(settings);
      dialog.close();
    } catch (problem) {
      if (!(problem instanceof Refusal)) throw problem;
      error.textContent = problem.message;
    }
  });
  byId("figure-as-maze").addEventListener("click", () => {
    dialog.close();
    offer.openAsMaze?.();
  });

  return (next) => {
    [offer, settings] = [next, {}];
    byId("figure-as-maze").hidden = !offer.openAsMaze;
    preview();
    if (!dialog.open) dialog.showModal();
  };
}
