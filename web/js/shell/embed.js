// The page as a guest in someone else's: embed.html, which has only the maze and its timeline.

import { byId, setAttribute } from "./dom.js";

/** @import { Store } from "./store.js" */

export const isEmbedded = "embed" in document.body.dataset;

/**
 * Off screen it pauses, and gives up its WebGL context, of which a browser allows about sixteen.
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
function restWhenUnseen(store, canvas) {
  const loser = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
  let isSeen = true;
  let owesPlay = false;
  /** A context cannot be asked for again until the page has heard of its loss. */
  let context = /** @type {"held" | "changing" | "lost"} */ ("held");

  const follow = () => {
    if (isSeen && owesPlay) store.engine.send("play");
    canvas.toggleAttribute("data-resting", !isSeen);
    owesPlay = !isSeen && (owesPlay || store.engine.send("state").playing);
    if (!isSeen) store.engine.send("pause");
    if (context !== (isSeen ? "lost" : "held")) return;
    context = "changing";
    if (isSeen) loser?.restoreContext();
    else loser?.loseContext();
  };
  for (const [type, now] of /** @type {const} */ ([
    ["webglcontextlost", "lost"],
    ["webglcontextrestored", "held"],
  ])) {
    canvas.addEventListener(type, () =>
      setTimeout(() => {
        context = now;
        follow();
      }),
    );
  }
  new IntersectionObserver((entries) => {
    isSeen = entries[entries.length - 1].isIntersecting;
    follow();
  }).observe(canvas);
  store.onScene(() => {
    owesPlay = false;
    follow();
  });
}

/**
 * The wheel and one finger scroll the host's page, until the viewer zooms in.
 * @param {Store} store
 */
function letHostScroll(store) {
  const stage = byId("stage");
  const options = { capture: true, passive: true };
  stage.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), options);
  for (const type of ["touchstart", "touchmove"]) {
    stage.addEventListener(
      type,
      (event) => store.status.fitted && event.stopPropagation(),
      options,
    );
  }
  store.onStatus(({ fitted }) => stage.classList.toggle("fitted", fitted));
}

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 * @param {(link: string) => boolean} openLesson
 */
export function setUpEmbed(store, canvas, openLesson) {
  restWhenUnseen(store, canvas);
  letHostScroll(store);
  const whole = byId("open-whole");
  byId("watch").append(byId("key"));
  /** @param {string} link */
  const leadTo = (link) => setAttribute(whole, "href", `./${store.sharedLesson?.link || link}`);
  store.onScene(() => {
    leadTo(store.report.link);
    byId("key").hidden = !(store.report.showsKey ?? !byId("key").hidden);
  });
  store.onStatus(({ step }) => leadTo(`${store.report.link}${step > 0 ? `&step=${step}` : ""}`));
  // The address is only read: writing it would fill the host's history.
  const open = () =>
    openLesson(store.engine.send("mendLink", { link: location.hash })) ||
    store.openLink(location.hash);
  addEventListener("hashchange", open);
  open();
}

/**
 * The markup that puts a scene in another page.
 * @param {string} link
 */
export function snippetFor(link) {
  const source = new URL(`embed.html${link}`, location.href).href.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="A maze in Clew" width="720" height="540" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
}
