/** Running other programs, from the project's root. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * A path inside the project.
 * @param {string[]} parts
 */
export const inProject = (...parts) => path.join(ROOT, ...parts);

/**
 * Where a program is on the PATH, if it is.
 * @param {string} name
 */
export function findProgram(name) {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
    .find(existsSync);
}

/**
 * Puts a folder first on the PATH, for the programs that this process runs.
 * @param {string} folder
 */
export function preferPrograms(folder) {
  process.env.PATH = folder + path.delimiter + process.env.PATH;
}

/**
 * Runs a program, and tells whether it succeeded. What it prints goes to stderr, which keeps
 * stdout clean for `npm pack --json`.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  /** @type {import("node:child_process").StdioOptions} */
  const stdio = ["ignore", 2, 2];
  return spawnSync(program, args, { cwd: ROOT, stdio, shell, ...options }).status === 0;
}

/**
 * Runs a program, and stops this one if it fails.
 * @param {Parameters<typeof succeeds>} command
 */
export function run(...command) {
  if (!succeeds(...command)) stop(`Failed: ${command[0]} ${command[1].join(" ")}`);
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Ends this process with a message.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
