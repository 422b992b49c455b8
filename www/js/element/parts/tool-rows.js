/** The row under the board that belongs to its view: a hint, and a control or two. */
import { deepestZoom } from "../../controller/camera.js";
import { mayRestart, shownView } from "../../controller/state.js";
import { shortNotation } from "../../views/common/notation.js";
import { button, html, setAttributes, setText } from "../../web/dom.js";
import { followingNext } from "../input/diagram.js";
import { openMap, zoomed } from "../input/map.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Part } from "./part.js" */

/** @typedef {(actions: Actions, shown: () => State) => { nodes: Node[], show: Part["show"] }} Row */

/** A map that zooms no further than this is legible as it stands. */
const SLIGHT_ZOOM = 2;

/** The map's sentences for each thing that the reader may use. */
const MAP_HINTS = /** @type {const} */ ({
  mouse: { explore: "mapHint", choose: "chooseByClick" },
  touch: { explore: "mapHintTouch", choose: "chooseByTap" },
  keys: { explore: "mapHintKeys", choose: "chooseByKey" },
});

/** @type {Row} */
const pilesRow = () => ({ nodes: [], show() {} });

/** @type {Row} */
function diagramRow({ choose }, shown) {
  const follow = button(() =>
    choose(shown().followed ? { followed: undefined } : followingNext(shown(), 1)),
  );
  const beats = html("input", {
    type: "checkbox",
    onchange: () => choose({ beats: beats.checked }),
  });
  const name = html("span");
  const note = html("p", { class: "full wide" });
  const label = html("label", {}, beats, name);
  const spoken = html("span", { class: "unseen", "aria-live": "polite" });
  return {
    nodes: [follow, label, note, spoken],
    show(state, say) {
      follow.hidden = !mayRestart(state);
      label.hidden = state.settings.predict;
      beats.checked = Boolean(state.beats);
      setText(follow, say(state.followed ? "letGo" : "follow"));
      setText(name, say("beats"));
      setText(note, say("bottomCard"));
      const card = state.playing ? undefined : state.followed?.(state.round);
      setText(spoken, card ? say("yourCardAlt", { level: card.level, place: card.pile + 1 }) : "");
    },
  };
}

/** @type {Row} */
function mapRow({ choose }, shown) {
  const [zoomIn, zoomOut] = [1, -1].map((steps) =>
    button(() => choose(zoomed(shown(), steps)), { class: "zoom" }),
  );
  zoomIn.append("+");
  zoomOut.append("−");
  const words = html("span");
  const offer = html("span");
  const readout = html("p", { class: "readout" }, html("span", {}, words, " ", offer));
  const spoken = html("span", { class: "unseen", "aria-live": "polite" });
  return {
    nodes: [readout, spoken, zoomOut, zoomIn],
    show(state, say) {
      const map = openMap(state);
      const { pointed } = state;
      const hints = MAP_HINTS[state.input ?? "mouse"];
      setAttributes(zoomIn, { "aria-label": say("zoomIn") });
      setAttributes(zoomOut, { "aria-label": say("zoomOut"), "aria-disabled": !state.camera });
      zoomIn.hidden = zoomOut.hidden = !map || deepestZoom(map) < SLIGHT_ZOOM;
      if (!map || pointed === undefined) {
        const hint = map ? say(map.columns ? "mapLegend" : hints.explore, { count: map.size }) : "";
        setText(words, state.survey.map && !map ? say("mapHidden") : hint);
        setText(offer, "");
        return setText(spoken, "");
      }
      const piles = map.piles(pointed);
      const facts = { piles, games: map.games(pointed), rounds: map.rounds(pointed) };
      setText(words, say("pointed", { ...facts, piles: shortNotation(piles) }));
      setText(offer, mayRestart(state) ? say(hints.choose) : "");
      // Enter starts a game only while the board has the focus.
      offer.classList.toggle("on-board", state.input === "keys");
      setText(spoken, `${say("pointed", facts)} ${offer.textContent}`);
    },
  };
}

/** @type {Row} */
function lengthsRow({ dealLength }) {
  const list = html("select", { onchange: () => dealLength(list.selectedIndex) });
  const name = html("span");
  const hint = html("p", { class: "wide" });
  const label = html("label", {}, name, list);
  let listed = "";
  return {
    nodes: [label, hint],
    show(state, say) {
      const { survey, game, settings } = state;
      const byRounds = (mayRestart(state) && !settings.predict && survey.census?.byRounds) || [];
      label.hidden = hint.hidden = !byRounds.length;
      setText(name, say("length"));
      setText(hint, say("lengthsHint"));
      if (listed !== say.lang + byRounds) {
        listed = say.lang + byRounds;
        list.replaceChildren(
          ...byRounds.map((games, rounds) =>
            html(
              "option",
              { value: rounds, "aria-label": say("lengthOption", { rounds, games }) },
              say("countOfRounds", { rounds }),
            ),
          ),
        );
      }
      list.selectedIndex = game.rounds;
    },
  };
}

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function createToolRow(actions) {
  const node = html("div", { class: "tools" });
  /** @type {State} */
  let shown;
  /** @type {ReturnType<Row>} */
  let row;
  return {
    node,
    show(state, say, board) {
      const view = shownView(state);
      if (!shown || view !== shownView(shown)) {
        const rows = { piles: pilesRow, diagram: diagramRow, map: mapRow, lengths: lengthsRow };
        row = rows[view](actions, () => shown);
        node.replaceChildren(...row.nodes);
      }
      shown = state;
      row.show(state, say, board);
    },
  };
}
