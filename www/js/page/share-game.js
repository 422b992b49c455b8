/** The Share button. */
import { linkTo } from "../web/link.js";
import { createCopier } from "../web/share.js";
import { find } from "./find.js";
import { settingsOf } from "./link-settings.js";

/**
 * Makes a button share the game through the system, or copy its link where that fails. The link
 * opens at the start, so that whoever gets it can play the whole game.
 * @param {HTMLElement} button
 * @param {import("../controller/controller.js").Controller} controller
 */
export function bindShare(button, controller) {
  const box = find("share-link", HTMLTextAreaElement);
  const link = () => linkTo(location, settingsOf(controller.state, false));
  const reveal = () => Object.assign(box, { hidden: false, value: link() });
  const copy = createCopier(button, link, reveal, "Link copied");
  box.onblur = () => box.toggleAttribute("hidden", true);
  button.addEventListener("click", async () => {
    if (!navigator.canShare?.({ url: link() })) return copy();
    try {
      await navigator.share({ title: document.title, url: link() });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) copy();
    }
  });
}
