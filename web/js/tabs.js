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
      (await lab)(link);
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
    const returning = document.body.dataset.tab !== "watch" && link === store.report.link;
    show(fields.get("tab") === "lab" ? "lab" : "watch");
    const tour = fields.get("tour");
    if (fields.get("tab") === "lab") openLab(link);
    else if (tour !== null) openTour(tour);
    else if (!returning) store.openLink(link);
  };
}
