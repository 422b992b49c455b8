/** The live figures of "Why does it always end?". */
import { watchPrinting } from "../../host/print.js";
import { offer } from "../../web/on-demand.js";
import { find } from "../find.js";
import { startGameFigure } from "./game-figure.js";
import { startRings } from "./rings.js";

/** A figure starts when it is this close to the screen. */
const NEAR = "200px";

/**
 * Starts a figure when it nears the screen, or before printing. Starting them all with the page
 * would block it just as the reader reaches for Deal.
 * @param {Element} element
 * @param {() => unknown} start
 */
function startWhenNeeded(element, start) {
  let hasStarted = false;
  function startOnce() {
    scrolling.disconnect();
    if (!hasStarted) start();
    hasStarted = true;
  }
  const scrolling = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && startOnce(),
    { rootMargin: NEAR },
  );
  scrolling.observe(element);
  watchPrinting(startOnce);
}

offer("why", (internals) => {
  for (const figure of find("why", HTMLElement).querySelectorAll("figure")) {
    if (figure.dataset.start) startWhenNeeded(figure, () => startGameFigure(figure));
  }
  const rings = find("rings", HTMLElement);
  startWhenNeeded(rings, () => startRings(rings, internals));
});
