/** `npm run test:hosts`: builds real notes from the recipes in `docs/embedding.md`, and plays them. */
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

const findFirefox = () => findProgram("firefox") ?? findProgram("firefox-esr");

await import("./build.js");
const { installFromDebian } = await import("./setup/browser.js");
if (!findFirefox()) installFromDebian("firefox-esr");
process.env.FIREFOX ??=
  findFirefox() ?? stop("Firefox is missing. Install it, or set FIREFOX to its path.");

if (!findProgram("micromamba"))
  stop("micromamba is missing. It installs the tools that build the notes.");
if (!existsSync(TOOLS)) {
  console.error(`Installing ${PACKAGES.join(", ")} from conda-forge into .build/host-tools/`);
  run("micromamba", ["create", "-qy", "-p", TOOLS, "-c", "conda-forge", ...PACKAGES]);
}
process.env.HOST_TOOLS = TOOLS;
run("npx", ["playwright", "test", "--project", "hosts"], { stdio: "inherit" });
console.log("The screenshots are in .build/hosts/");
