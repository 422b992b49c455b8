/**
 * `npm run test:hosts`: runs the recipes in the docs with the real tools, and tries other browsers.
 */
import { existsSync } from "node:fs";
import { findProgram, inProject, run, stop } from "./shell.js";

const TOOLS = inProject(".build", "host-tools");
const PACKAGES = [
  "mdbook",
  "quarto",
  "mkdocs-material",
  "sphinx",
  "myst-parser",
  "furo",
  "nbconvert",
  "ipykernel",
];

/** Too large for everyone's `node_modules`: a site generator, a slide tool, and an old Chromium. */
const NPM_TOOLS = inProject(".build", "host-packages");
const NPM_PACKAGES = ["vitepress@1.6.4", "@marp-team/marp-cli@4", "@sparticuz/chromium@113.0.1"];

const findFirefox = () => findProgram("firefox") ?? findProgram("firefox-esr");

await import("./build.js");
const { installFromDebian } = await import("./setup/browser.js");
if (!findFirefox()) installFromDebian("firefox-esr");
process.env.FIREFOX ??=
  findFirefox() ?? stop("Firefox is missing. Install it, or set FIREFOX to its path.");

if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) {
  installFromDebian("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11");
}
if (!findProgram("WebKitWebDriver"))
  stop("WebKitWebDriver is missing. On Debian it is in webkit2gtk-driver.");
if (!findProgram("pdflatex")) installFromDebian("texlive-latex-base", "texlive-pictures");

if (!existsSync(NPM_TOOLS)) {
  console.error(`Installing ${NPM_PACKAGES.join(", ")} into .build/host-packages/`);
  run("npm", ["install", "--prefix", NPM_TOOLS, "--no-audit", "--no-fund", ...NPM_PACKAGES]);
}
process.env.HOST_PACKAGES = NPM_TOOLS;

if (!findProgram("micromamba"))
  stop("micromamba is missing. It installs the tools that build the notes.");
if (!existsSync(TOOLS)) {
  console.error(`Installing ${PACKAGES.join(", ")} from conda-forge into .build/host-tools/`);
  run("micromamba", ["create", "-qy", "-p", TOOLS, "-c", "conda-forge", ...PACKAGES]);
}
process.env.HOST_TOOLS = TOOLS;
run("npx", ["playwright", "test", "--project", "hosts"], { stdio: "inherit" });
console.log("The screenshots are in .build/hosts/");
