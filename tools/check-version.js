/** `node tools/check-version.js TAG` fails unless a release's tag names both packages' version. */
import { readFileSync } from "node:fs";
import { inProject, outputOf, stop } from "./shell.js";

const [tag] = process.argv.slice(2);
const npm = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
/** @type {{ name: string, version: string }[]} */
const crates = JSON.parse(metadata ?? stop("cargo cannot read Cargo.toml.")).packages;
const crate = crates.find(({ name }) => name === npm.name);

if (tag !== `v${npm.version}` || tag !== `v${crate?.version}`) {
  stop(
    `The tag is ${tag}, but Cargo.toml has ${crate?.version} and package.json has ${npm.version}.`,
  );
}
