/** Finding, or installing, the languages of the students in the tests of `mark`. */
import { stop, succeeds } from "../shell.js";
import { installFromDebian } from "./browser.js";

const hasJava = () => succeeds("javac", ["-version"], { stdio: "ignore" });
const hasPython = () =>
  ["python3", "python", "py"].some((name) => succeeds(name, ["-I", "-V"], { stdio: "ignore" }));

/** Makes sure that Java and Python programs can be run. */
export function ensureStudentLanguages() {
  if (!hasJava()) installFromDebian("default-jdk-headless");
  if (!hasJava()) stop("javac is missing. Install a Java Development Kit, version 11 or later.");
  if (!hasPython()) installFromDebian("python3");
  if (!hasPython()) stop("Python 3 is missing. Install it.");
}
