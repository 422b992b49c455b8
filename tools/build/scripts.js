/** Bundling the scripts in `www/js`. */
import { readFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { inProject } from "../shell.js";

/** The oldest browsers with all that the element uses, such as `adoptedStyleSheets` and `:has()`. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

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
 * One script, in ASCII alone, and by default a classic one: some hosts decode or load other kinds
 * wrongly.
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
  // Terser makes esbuild's output smaller again: see docs/development.md.
  const { code = "" } = await minify(outputFiles[0].text, {
    ecma: 2020,
    module: options?.format === "esm",
    format: { ascii_only: true },
  });
  return code;
}
