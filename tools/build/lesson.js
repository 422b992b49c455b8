/** The students' copy of `lesson.html`. */
import { around, readPage, scriptTag } from "./html.js";

const SCRIPTS = ["pkg/bulgarian-solitaire.js", "pkg/bulgarian-solitaire-check.js", "pkg/lesson.js"];

/** The lesson up to the end of its body, without its scripts and its note for teachers. */
export function lessonProse() {
  let html = readPage("lesson.html");
  for (const name of SCRIPTS) html = around(html, `    ${scriptTag(name)}\n`).join("");
  const [beforeNote] = around(html, "    <aside");
  const [, afterNote] = around(html, "</aside>\n");
  const [prose] = around(beforeNote + afterNote, "  </body>");
  return prose;
}
