/** The entry of the page's script. */
import { startPage } from "./start.js";

startPage();
