// The figures round the game, the finish, and best times.

import { bestTimes, keepBestTimes } from "../shell/best-times.js";
import { byId, fill, find, make, setAttribute, setText } from "../shell/dom.js";
import { say } from "../shell/messages.js";
import { counted, formatNumber } from "../shell/numbers.js";

/** @import { PlayStatus } from "../shell/types.js" */

const HELPS = { none: "", hint: ", set with a hint", program: ", set by a program" };

/** @param {number} seconds */
const clockOf = (seconds) =>
  `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, "0")}`;

/**
 * Keeps a time if it is the best, and returns the best before it.
 * @param {string} record
 * @param {number} seconds
 * @returns {number | undefined}
 */
function noteTime(record, seconds) {
  const before = bestTimes().get(record);
  if (!keepBestTimes([[record, seconds]]))
    say("best-time", {
      text: "This browser's storage is full or blocked, so this time is not kept.",
    });
  return before;
}

/** @param {string} obstacle */
const notCounting = (obstacle) => `This does not count for the challenge, since ${obstacle}.`;

/** @param {PlayStatus} status */
function showFinish({
  finish,
  seconds,
  moves,
  shortest,
  wallHits,
  strays,
  errors,
  coins,
  allCoins,
  catches,
  challenge,
}) {
  const { record, mixedViews, beatSolver, friendsSeconds } = finish ?? {};
  const best = record ? noteTime(record, seconds) : undefined;
  const figures = [
    [
      "Time",
      clockOf(seconds),
      record &&
        (best === undefined || seconds < best ? "your best here" : `your best is ${clockOf(best)}`),
    ],
    ["Moves", formatNumber(moves), `the shortest is ${formatNumber(shortest ?? 0)}`],
    [
      "Errors",
      formatNumber(errors),
      `${counted(wallHits, "wall hit")}, ${counted(strays ?? 0, "move")} off the solution`,
    ],
  ];
  find("#play-finish dl", HTMLElement).replaceChildren(
    ...figures.map(([name, value, note]) =>
      make(
        "div",
        {},
        make("dt", { class: "heading" }, name || ""),
        make("dd", {}, make("b", {}, value || ""), make("span", { class: "note" }, note || "")),
      ),
    ),
  );
  const gap = Math.abs(seconds - (friendsSeconds ?? 0)).toFixed(1);
  const remarks = [
    allCoins > 0 && `You found ${coins} of ${counted(allCoins, "coin")}.`,
    catches > 0 && `You were caught ${counted(catches, "time")}.`,
    mixedViews && "Changing the view in a game sets no best time.",
    challenge?.obstacle && notCounting(challenge.obstacle),
    beatSolver !== undefined &&
      (beatSolver ? "You beat the solver." : "The solver got there first."),
    friendsSeconds !== undefined &&
      (seconds === friendsSeconds
        ? "You tied with the challenge."
        : `You were ${gap} s ${seconds < friendsSeconds ? "ahead of" : "behind"} the challenge${HELPS[challenge?.help ?? "none"]}.`),
  ];
  byId("play-remarks").textContent = remarks.filter(Boolean).join(" ");
}

/** @param {PlayStatus} status */
function promptOf({
  ready,
  mode,
  started,
  paused,
  shortest,
  ride,
  finish,
  firstPerson,
  ghostProblem,
  challenge,
}) {
  if (!ready) return "Making the maze…";
  if (ride?.outcome)
    return ride.length === null
      ? "The solver found no way through."
      : `Solved: its path is ${formatNumber(ride.length)}.`;
  if (finish || mode !== "hand") return "";
  if (shortest === null) return "No way leads to the goal in this maze.";
  if (paused) return "Paused. Move to go on.";
  if (challenge?.obstacle) return notCounting(challenge.obstacle);
  if (started) return "";
  if (challenge) return `A challenge: beat ${clockOf(challenge.seconds)}${HELPS[challenge.help]}.`;
  if (ghostProblem) return ghostProblem;
  return firstPerson
    ? "Arrow keys, WASD, or drag to walk and turn. Head for the blue beam."
    : "Arrow keys, WASD or swipe to reach the blue diamond.";
}

/** @param {PlayStatus["ride"]} ride */
function showList(ride) {
  const box = byId("play-list");
  box.hidden = !ride?.list;
  if (!ride?.list) return;
  setText(find("h2", HTMLElement, box), `${ride.list.title} · ${formatNumber(ride.list.total)}`);
  fill(find("ol", HTMLElement, box), ride.list.cells, () => make("li"), setText);
}

/** @returns {(status: PlayStatus) => void} */
export function setUpScoreboard() {
  const board = byId("play-board");
  let last = { finished: false, wallHits: 0, catches: 0 };

  return (status) => {
    setText(byId("play-prompt"), promptOf(status));
    setAttribute(board, "data-view", status.firstPerson ? "first" : "above");
    const finished = Boolean(status.finish);
    byId("play-finish").hidden = !finished;
    if (finished && !last.finished) showFinish(status);
    if (!status.ready) return void (last.finished = false);

    const { seconds, errors, moves, coins, allCoins, wallHits, catches, ride, challenge } = status;
    const own = [
      ["time", clockOf(seconds)],
      ...(challenge?.obstacle === "" ? [["to beat", clockOf(challenge.seconds)]] : []),
      ["errors", errors],
      ["moves", moves],
      ...(allCoins > 0 ? [["coins", `${coins} of ${allCoins}`]] : []),
    ];
    fill(
      byId("play-figures"),
      ride
        ? [
            ["step", ride.step],
            ["visited", ride.visited],
          ]
        : own,
      () => make("span", {}, make("span"), " ", make("b")),
      ({ children: [name, value] }, [text, figure]) => {
        setText(name, String(text));
        setText(value, typeof figure === "number" ? formatNumber(figure) : figure);
      },
    );
    showList(ride);
    if (wallHits > last.wallHits || catches > last.catches) {
      byId("play-flash").animate({ opacity: [catches > last.catches ? 1 : 0.5, 0] }, 350);
    }
    if (catches !== last.catches)
      setText(byId("play-news"), catches > last.catches ? "Caught! Back to the start." : "");
    else if (status.moving) setText(byId("play-news"), "");
    last = { finished, wallHits, catches };
  };
}
