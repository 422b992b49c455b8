/** The end of the script that adds every language. The build puts the catalogues before it. */
import { offer } from "../web/on-demand.js";

offer("languages", true);
