/** The Share button. */
import { linkTo } from "../web/link.js";
import { bindCopy } from "../web/share.js";
import { find } from "./find.js";
import { settingsOf } from "./link-settings.js";

/**
 * Shares the game through the system where that is possible, and otherwise copies its link. The
 * link opens at the start, so that whoever gets it can play the whole game.
 * @param {import("../controller/controller.js").Controller} controller
 */
export function bindShare(controller) {
  const [button, box] = [find("share", HTMLElement), find("share-link", HTMLTextAreaElement)];
  const link = () => linkTo(location, settingsOf(controller.state, false));
  if (navigator.canShare?.({ url: link() })) {
    // It rejects when the reader closes the system's dialog, which needs no message.
    const share = () => navigator.share({ title: document.title, url: link() }).catch(() => {});
    return button.addEventListener("click", share);
  }
  box.addEventListener("blur", () => box.toggleAttribute("hidden", true));
  bindCopy(button, link, () => Object.assign(box, { hidden: false, value: link() }), "Link copied");
}
