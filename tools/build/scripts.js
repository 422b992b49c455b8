/** Bundling the scripts in `www/js`. */
import { readFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { inProject } from "../shell.js";

/** The oldest browsers with all that the element uses, such as `adoptedStyleSheets`. */
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/**
 * Lets a script import a style sheet as minified text.
 * @type {esbuild.Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async (file) => {
      return { contents: await minifiedCss(file.path), loader: "text" };
    });
  },
};

/** @param {string} file */
export async function minifiedCss(file) {
  const css = await readFile(file, "utf8");
  return (await esbuild.transform(css, { loader: "css", minify: true, target: BROWSERS })).code;
}

/**
 * One script, in ASCII alone, and by default a classic one: hosts garble or skip other kinds.
 * @param {string} entry a file in `www/js`
 * @param {esbuild.BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [inProject("www", "js", entry)],
    bundle: true,
    minify: true,
    format: "iife",
    charset: "ascii",
    target: BROWSERS,
    plugins: [cssAsText],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A classic script that carries wasm. Its base64 stands at the very end, where it does not come
 * between pieces of code that gzip could match.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
export async function bundleWithWasm(entry, options) {
  const script = await bundle(entry, options);
  const [packed] = script.match(/"[A-Za-z\d+/=]{4000,}"/) ?? [];
  if (!packed) throw new Error(`${entry} carries no wasm.`);
  return `(PACKED_WASM=>{${script.replace(packed, "PACKED_WASM").trim()}})(${packed});\n`;
}

/**
 * The same script with everything outside ASCII escaped.
 * @param {string} script
 */
export const asAscii = async (script) =>
  (await esbuild.transform(script, { charset: "ascii" })).code;
