/** The marking script. Its only copy is in the manual. */
import { readFileSync } from "node:fs";
import { inProject } from "../shell.js";
import { around } from "./html.js";

/** The first block of shell code under the heading "Marking a class". */
export function markingScript() {
  const manual = readFileSync(inProject("docs", "checking.md"), "utf8");
  const [, section] = around(manual, "## Marking a class\n");
  const script = section.match(/```sh\n(.*?)```/s)?.[1];
  if (!script) throw new Error("docs/checking.md has no marking script.");
  return script;
}
