// Sends each link to the tab or the tour that it is for.

import { byId, find } from "./dom.js";

/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {(id: string) => void} openTour
 * @returns {(link: string) => void}
 */
export function setUpTabs(store, openTour) {
  /** @type {Promise<(link: string) => void> | undefined} */
  let lab;
  /** What Watch was doing when it was left. */
  let left = { playing: false, title: "" };

  /** @param {string} tab */
  const show = (tab) => {
    document.body.dataset.tab = tab;
    byId("lab").hidden = tab !== "lab";
    for (const link of document.querySelectorAll("nav a")) {
      link.ariaCurrent = link.id === `tab-${tab}` ? "page" : null;
    }
  };

  /** @param {string} link */
  const openLab = async (link) => {
    store.engine.send("pause");
    document.title = "Lab · Clew";
    try {
      lab ??= import("./lab/lab.js").then(({ setUpLab }) => setUpLab(store));
      const open = await lab;
      if (location.hash === link) open(link);
    } catch (error) {
      lab = undefined;
      byId("lab-error").textContent = "The lab failed to load. Check your connection and reload.";
      console.error(error);
    }
  };

  store.onScene(() => {
    find("#tab-watch", HTMLAnchorElement).href = store.report.link;
  });

  return (link) => {
    const fields = new URLSearchParams(link.slice(1));
    const watching = document.body.dataset.tab === "watch";
    if (watching) left = { playing: store.status.playing, title: document.title };
    show(fields.get("tab") === "lab" ? "lab" : "watch");
    const tour = fields.get("tour");
    if (fields.get("tab") === "lab") openLab(link);
    else if (tour !== null) openTour(tour);
    else if (watching || link !== store.report.link) store.openLink(link);
    else {
      document.title = left.title;
      if (left.playing) store.engine.send("play");
    }
  };
}
