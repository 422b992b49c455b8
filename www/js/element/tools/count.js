/** In the lengths: counting the deck, and dealing a game of a chosen length. */
import { countDeck, counted, dealOfLength } from "../../census.js";
import { button, html, setText } from "../../dom.js";
import { axesOf } from "../../views/lengths.js";
import { countOf } from "../../words.js";

/** @import { Widget } from "../widget.js" */
/** @import { Tool } from "./index.js" */

/**
 * @param {Widget} widget
 * @returns {Tool}
 */
export function countTool(widget) {
  const { player, stage, host } = widget;
  const { cards } = player.game;
  /** @type {object | undefined} The count or search that is wanted. Any other gives up. */
  let job;
  let stopped = false;

  const words = html("p");
  const progress = html("progress", { "aria-label": "Counted", value: 0 });
  const toggle = button("", () => {
    stopped = !stopped;
    job = undefined;
    widget.update();
  });
  const notice = html("div", { class: "notice" }, words, progress, toggle);
  const list = html("select", { onchange: () => deal(+list.value) });

  /** Replaces the job, and returns its watcher. */
  function beginJob() {
    const mine = {};
    job = mine;
    return (/** @type {number} */ share) => {
      progress.value = share;
      if (job === mine && (widget.toolbox.tool !== tool || !host.isConnected)) job = undefined;
      return job === mine;
    };
  }

  /** @param {number} rounds */
  async function deal(rounds) {
    const [goesOn, { game }] = [beginJob(), player];
    const piles = await dealOfLength(
      cards,
      rounds,
      (share) => goesOn(share) && game === player.game,
    );
    if (piles) widget.setPiles(piles);
  }

  /** @type {Tool} */
  const tool = {
    overlay: [notice],
    row: [
      html("label", {}, "Length", list),
      html("p", {}, "Choose a bar to deal a game of exactly that length."),
    ],
    pick([x]) {
      const census = counted.get(cards);
      const rounds = census ? axesOf(stage.scene, census).roundsAt(x) : -1;
      if (census?.byRounds[rounds]) deal(rounds);
    },
    update() {
      if (!counted.has(cards) && !job && !stopped && host.isConnected) {
        progress.value = 0;
        countDeck(cards, beginJob()).then(() => widget.update());
      }
      const census = counted.get(cards);
      notice.hidden = Boolean(census);
      list.disabled = !census;
      setText(words, `${stopped ? "Stopped counting" : "Counting"} every game of ${cards} cards.`);
      setText(toggle, stopped ? "Count again" : "Stop");
      if (!census) return;
      if (!list.length) {
        list.append(
          ...census.byRounds.map((games, rounds) =>
            html(
              "option",
              { value: rounds },
              `${countOf(rounds, "round")} (${countOf(games, "position")})`,
            ),
          ),
        );
      }
      list.value = `${player.game.rounds}`;
    },
  };
  return tool;
}
