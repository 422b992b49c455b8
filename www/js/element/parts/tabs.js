/** The row above the board: the views, and Full screen. */
import { VIEW_NAMES } from "../../controller/settings.js";
import { button, html, setAttributes, setText } from "../../web/dom.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Part } from "./part.js" */

/**
 * @param {Pick<Actions, "changeSetting">} actions
 * @param {() => void} toggleFullScreen
 * @param {() => void} focusGame
 * @returns {Part}
 */
export function createTabs({ changeSetting }, toggleFullScreen, focusGame) {
  const tabs = VIEW_NAMES.map((name) => button(() => changeSetting("view", name), { role: "tab" }));
  /** @param {KeyboardEvent & { target: HTMLButtonElement }} event */
  function onkeydown({ key, altKey, target }) {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    if (!step || altKey) return;
    const tab = tabs[(tabs.indexOf(target) + step) % tabs.length];
    tab.focus();
    tab.click();
  }
  /** The arrows go through the tabs only for a reader who came here by keys. @param {MouseEvent} event */
  const onclick = ({ detail: clicks }) => clicks && focusGame();
  const list = html("div", { role: "tablist", onkeydown, onclick }, ...tabs);
  const label = html("span");
  const fullScreen = button(toggleFullScreen, { class: "expand" });
  fullScreen.append(label);
  const node = html("div", { class: "tabs full" }, list, fullScreen);
  return {
    node,
    show({ settings }, say) {
      setAttributes(list, { "aria-label": say("view") });
      VIEW_NAMES.forEach((name, index) => {
        const chosen = name === settings.view;
        setText(tabs[index], say(name));
        setAttributes(tabs[index], { "aria-selected": chosen, tabindex: chosen ? 0 : -1 });
      });
      // An iPhone, and a frame without `allow="fullscreen"`, have no full screen.
      fullScreen.hidden = !node.ownerDocument.fullscreenEnabled;
      setText(label, say(node.closest(":fullscreen") ? "exitFullScreen" : "fullScreen"));
    },
  };
}
