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
  downloads: import("../www/js/page/saving/files.js").Parts;
  /** This script adds every catalogue. */
  languages: true;
}

declare var bulgarianSolitaireOffers: Partial<Offers> | undefined;
