/** Installing the npm packages. This file may import none of them. */
import { existsSync, readFileSync } from "node:fs";
import { inProject, run } from "../shell.js";

/** @param {string[]} parts */
const readJson = (...parts) => JSON.parse(readFileSync(inProject(...parts), "utf8"));

/** Installs the packages, unless each is there in the version that the lock file names. */
export function ensurePackages() {
  const locked = readJson("package-lock.json").packages;
  const installed = Object.keys(locked[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(inProject(folder, "package.json"))) return false;
    return readJson(folder, "package.json").version === locked[folder].version;
  });
  if (installed) return;
  console.error("Installing the npm packages into node_modules/");
  // Scripts are off so that `prepare` does not start a second build, and dry-run is off so that
  // `npm pack --dry-run` still gets its tools.
  const flags = ["--include=dev", "--ignore-scripts", "--no-dry-run", "--no-audit", "--no-fund"];
  run("npm", ["ci", ...flags]);
}
