/** The entry of the script that holds the parts of the files to download. */
import parts from "#built/parts.json";
import { offer } from "../web/on-demand.js";

offer("downloads", parts);
