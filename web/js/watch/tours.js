// Guided scenes: each stop of a tour is a link with a caption. They are listed in tours.json.

import { fetchText } from "../shell/assets.js";
import { byId, find, make, shownTab } from "../shell/dom.js";
import { openPopup } from "../shell/popup.js";

/** @import { Store } from "../shell/store.js" */

/** @typedef {{ link: string, caption: string, explains?: boolean }} Stop */
/** @typedef {{ id: string, title: string, summary: string, stops: Stop[] }} Tour */

/**
 * @param {Store} store
 * @param {() => void} openInspector
 * @returns {(id: string) => void} Starts a tour.
 */
export function setUpTours(store, openInspector) {
  const bar = byId("tour");
  const menu = find("#tours", HTMLDialogElement);
  /** @type {Tour[] | undefined} */
  let tours;
  /** @type {{ tour: Tour, stop: number, link: string } | null} */
  let current = null;

  const load = async () => {
    try {
      tours ??= JSON.parse(await fetchText("tours.json"));
    } catch {
      store.setProblem(
        { field: "", message: "The tours failed to load. Check your connection." },
        "link",
      );
    }
    return tours;
  };

  const end = () => {
    current = null;
    bar.hidden = true;
  };

  /**
   * @param {Tour} tour
   * @param {number} stop
   */
  const show = (tour, stop) => {
    const { link, caption, explains } = tour.stops[stop];
    current = null;
    store.openLink(link);
    current = { tour, stop, link: store.report.link };
    bar.hidden = false;
    find("b", HTMLElement, bar).textContent = tour.title;
    find("p span", HTMLElement, bar).textContent = caption;
    byId("tour-back").hidden = stop === 0;
    byId("tour-next").textContent = stop + 1 < tour.stops.length ? "Next" : "Done";
    if (explains) openInspector();
  };

  byId("tour-back").addEventListener(
    "click",
    () => current && show(current.tour, current.stop - 1),
  );
  byId("tour-next").addEventListener("click", () => {
    if (current && current.stop + 1 < current.tour.stops.length)
      show(current.tour, current.stop + 1);
    else end();
  });
  byId("tour-close").addEventListener("click", end);
  // A caption is true only of its own scene.
  store.onScene(() => current && current.link !== store.report.link && end());

  byId("show-tours").addEventListener("click", async () => {
    if (!(await load()) || shownTab() !== "watch") return;
    const links = (tours ?? []).map(({ id, title, summary }) =>
      make(
        "a",
        { href: `#tour=${id}` },
        make("b", {}, title),
        make("span", { class: "note" }, summary),
      ),
    );
    for (const link of links) link.addEventListener("click", () => menu.close());
    const about = make("b", {}, "About Clew, and each of its algorithms");
    menu.replaceChildren(...links, make("a", { href: "about.html", target: "_blank" }, about));
    openPopup(menu, byId("show-tours"));
  });

  return async (id) => {
    const asked = location.hash;
    const all = await load();
    if (location.hash !== asked) return;
    const tour = all?.find((one) => one.id === id);
    if (tour) show(tour, 0);
    if (tour || !all) return;
    const ids = all.map((one) => one.id).join(", ");
    store.setProblem(
      { field: "", message: `There is no such tour. The tours are ${ids}.` },
      "link",
    );
  };
}
