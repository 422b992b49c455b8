/** The row of views above the board. The choice goes into the `view` attribute. */
import { button, html, setAttributes } from "../dom.js";
import { VIEWS } from "../views/index.js";

/** @import { Part, Widget } from "./widget.js" */

const NAMES = Object.keys(VIEWS);

/**
 * @param {Widget} widget
 * @returns {Part}
 */
export function createTabs({ host, settings }) {
  const tabs = NAMES.map((name) =>
    button(name[0].toUpperCase() + name.slice(1), () => host.setAttribute("view", name), {
      role: "tab",
    }),
  );
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    const tab = tabs[(NAMES.indexOf(settings.view) + step) % NAMES.length];
    tab.focus();
    tab.click();
  }
  return {
    node: html("div", { role: "tablist", "aria-label": "View", class: "full", onkeydown }, ...tabs),
    update() {
      tabs.forEach((tab, index) => {
        const chosen = NAMES[index] === settings.view;
        setAttributes(tab, { "aria-selected": `${chosen}`, tabindex: chosen ? 0 : -1 });
      });
    },
  };
}
