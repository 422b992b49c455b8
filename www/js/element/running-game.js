/** A running game in a tag: it joins the controller to the widget, and both to the host page. */
import { readerActions } from "../controller/actions.js";
import { Controller } from "../controller/controller.js";
import { onPaper } from "../controller/paper.js";
import { SETTING_NAMES } from "../controller/settings.js";
import { languageOf, watchSurroundings } from "../host/ancestors.js";
import { createAutoplay, reducedMotion } from "../host/autoplay.js";
import { isOnDarkPage, printsBackground } from "../host/theme.js";
import { isHidden, isInvisible, isPutAway } from "../host/visibility.js";
import { translatorOf } from "../language/translator.js";
import { applySetting } from "../web/link.js";
import { createAnnouncer } from "./events.js";
import { createWidget } from "./widget.js";

/** @import { SettingName } from "../controller/settings.js" */

/** @param {HTMLElement} host */
export function startGame(host) {
  const controller = new Controller(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, host.getAttribute(name)])),
  );
  // A setting that the reader chooses reaches the controller as any other change of an attribute.
  const actions = readerActions(controller, (name, text) => applySetting(host, name, text));
  const widget = createWidget(actions, readSurroundings);
  const autoplay = createAutoplay(host, () => controller.play("autoplay"));
  const rearm = () => autoplay.arm(controller.state.settings.autoplay);
  const look = () => ({
    say: translatorOf(languageOf(host)),
    isDark: isOnDarkPage(host),
    printsBackground: printsBackground(host),
    isInFrame: host.ownerDocument.defaultView !== window.top,
  });
  let surroundings = look();
  const announce = createAnnouncer(host, controller.state);
  let stopWatching = () => {};
  let isPrinting = false;
  const show = () =>
    widget.show(isPrinting ? onPaper(controller.state) : controller.state, surroundings);

  function readSurroundings() {
    const before = surroundings;
    surroundings = look();
    const isSame = Object.entries(before).every(
      ([name, value]) => value === Reflect.get(surroundings, name),
    );
    if (!isSame) show();
    autoplay.playIfSeen();
    if (widget.isSetUpOpen() && isPutAway(host)) widget.closeSetUp();
  }

  /** @param {boolean} startsPrinting */
  function setPrinting(startsPrinting) {
    isPrinting = startsPrinting;
    show();
    // Only an attribute lets the style sheet change the height of the tag itself.
    host.toggleAttribute("data-prints-lines", widget.setPrinting(isPrinting));
    widget.fitBoard(isPrinting);
  }

  controller.listen(() => {
    show();
    announce(controller.state);
  });
  controller.hasMotion = () => !reducedMotion();
  // `autoplay` resumes a hidden game when it is seen again.
  controller.mayPlayOn = () => {
    // A script may call `play()` on a slide that has only begun to fade in.
    const isUnseen = controller.state.playing ? isInvisible(host) : isHidden(host);
    if (isUnseen) rearm();
    return !isUnseen;
  };
  rearm();

  return {
    node: widget.node,
    controller,
    actions: widget.actions,

    /** Starts or stops watching the page, when the tag is added to it or removed. */
    connectionChanged() {
      stopWatching();
      widget.closeSetUp();
      if (host.isConnected) {
        // Without this, reveal.js takes a drag for a swipe to the next slide.
        host.setAttribute("data-prevent-swipe", "");
        stopWatching = watchSurroundings(host, readSurroundings, setPrinting);
        surroundings = look();
      }
      controller.setConnected(host.isConnected);
    },

    /** @param {SettingName} name */
    attributeChanged(name) {
      controller.set({ [name]: host.getAttribute(name) });
      if (name === "autoplay") rearm();
    },

    pause() {
      autoplay.arm(false);
      controller.pause();
    },
  };
}

/** @typedef {ReturnType<typeof startGame>} RunningGame */
