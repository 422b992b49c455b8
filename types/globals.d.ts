/** What the project's scripts leave for one another. All of it is internal. */

/** The catalogues that scripts have added, by language. */
declare var bulgarianSolitaireLanguages:
  | Map<string, import("../www/js/language/translator.js").Catalogue>
  | undefined;

/** Starts a panel of the page. */
type PanelStarter = (
  internals: import("../www/js/element/internals.js").Internals,
) => void | Promise<void>;

/** What each script that loads on demand provides, by the script's name. */
interface Offers {
  why: PanelStarter;
  embed: PanelStarter;
  figures: PanelStarter;
  /** The text of the files to download. The one-file page opens on the game in `link`. */
  downloads: { script: string; checker: string; lesson: string; page(link: string): string };
  /** This script adds every catalogue. */
  languages: true;
}

declare var bulgarianSolitaireOffers: Partial<Offers> | undefined;

/** The script of the checker's worker, which the build writes into the checker's own. */
declare const CHECK_WORKER: string;

/** The prose of the lab sheet, which the build writes into the one-file page. */
declare const LESSON: string;

/** The files to download. The one-file page is in two pieces, around the link that it has built in. */
declare const BUILT_FILES: {
  script: string;
  checker: string;
  lesson: string;
  page: { before: string; after: string };
};
