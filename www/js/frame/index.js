/** The entry of the script of `embed.html`. */
import { startFrame } from "./start.js";

startFrame();
