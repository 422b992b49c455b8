/** The entry of the script that holds the files to download. The build writes them into it. */
import { escaped } from "../web/markup.js";
import { offer } from "../web/on-demand.js";

const { page, ...texts } = BUILT_FILES;

offer("downloads", { ...texts, page: (link) => page.before + escaped(link) + page.after });
