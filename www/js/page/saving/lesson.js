/** The entry of the script of `lesson.html`. The students' copy does not have it. */
import { bindLabSheet } from "./buttons.js";

bindLabSheet();
