/**
 * `<bulgarian-solitaire-check>`: the public interface. Its controls appear once wasm has started.
 */
import { watchSurroundings } from "../host/ancestors.js";
import { printTextAreas } from "../host/print.js";
import { adoptStyles } from "../host/styles.js";
import { isOnDarkPage, printsBackground } from "../host/theme.js";
import { loadWasm } from "../wasm/load.js";
import { BaseElement, html } from "../web/dom.js";
import styles from "./checker.css";
import { createWidget } from "./widget.js";

const NO_WASM = "This checker needs WebAssembly, which is switched off in this browser.";
const WASM_REFUSED =
  "This checker needs WebAssembly, which did not start. If the site sets a Content-Security-Policy, its script-src must allow 'wasm-unsafe-eval'.";

export class Checker extends BaseElement {
  static observedAttributes = ["cards", "start", "strict", "output"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {ReturnType<typeof createWidget> | undefined} */
  #widget;
  #stopWatching = () => {};

  constructor() {
    super();
    // The slot shows the tag's fallback content until there are controls.
    this.#root.append(html("slot"));
  }

  connectedCallback() {
    adoptStyles(this.#root, styles);
    // Without this, reveal.js takes a drag for a swipe to the next slide.
    this.setAttribute("data-prevent-swipe", "");
    this.#stopWatching = watchSurroundings(
      this,
      () => this.#refreshTheme(),
      (isPrinting) => printTextAreas(this.#root, isPrinting),
    );
    this.#refreshTheme();
    this.#starting ??= this.#start();
  }

  disconnectedCallback() {
    this.#stopWatching();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.#widget?.readAttributes([name]);
  }

  #refreshTheme() {
    this.#widget?.node.classList.toggle("dark", isOnDarkPage(this));
    this.#widget?.node.classList.toggle("prints-background", printsBackground(this));
  }

  async #start() {
    try {
      await loadWasm();
    } catch {
      const cause = globalThis.WebAssembly ? WASM_REFUSED : NO_WASM;
      return this.#root.append(html("p", { role: "alert", lang: "en" }, cause));
    }
    this.#widget = createWidget(this);
    this.#refreshTheme();
    this.#root.replaceChildren(this.#widget.node);
    this.#widget.readAttributes(Checker.observedAttributes);
  }
}
