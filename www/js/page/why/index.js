/** The live figures of "Why does it always end?". */
import { watchPrinting } from "../../host/print.js";
import { offer } from "../../web/on-demand.js";
import { find } from "../find.js";
import { SHOW_MOVE } from "../panels.js";
import { startGameFigure } from "./game-figure.js";
import { startRings } from "./rings.js";

/** A figure starts when it is this close to the screen. */
const NEAR = "200px";

/**
 * Starts a figure when it nears the screen, or before printing. Starting them all with the page
 * would block it just as the reader reaches for Deal. Returns a function that starts it at once.
 * @template Figure
 * @param {Element} element
 * @param {() => Figure} start
 */
function startWhenNeeded(element, start) {
  /** @type {Figure | undefined} */
  let figure;
  function startOnce() {
    scrolling.disconnect();
    figure ??= start();
    return figure;
  }
  const scrolling = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && startOnce(),
    { rootMargin: NEAR },
  );
  scrolling.observe(element);
  watchPrinting(startOnce);
  return startOnce;
}

offer("why", (internals) => {
  for (const figure of find("why", HTMLElement).querySelectorAll("figure")) {
    if (figure.dataset.start) startWhenNeeded(figure, () => startGameFigure(figure));
  }
  const figure = find("rings", HTMLElement);
  const rings = startWhenNeeded(figure, () => startRings(figure, internals));
  figure.addEventListener(SHOW_MOVE, () => rings().showMoveOf(internals.controller.state.game));
});
