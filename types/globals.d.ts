/** What the project's scripts leave for one another. All of it is internal. */

/** The catalogues that scripts have added, by language. */
declare var bulgarianSolitaireLanguages:
  | Map<string, import("../www/js/language/speech.js").Catalogue>
  | undefined;

/** What the page's scripts that load on demand have to offer, by their names. */
declare var bulgarianSolitaireParts: Partial<import("../www/js/page/parts.js").Parts> | undefined;

/** The script of the checker's worker, which the build writes into the checker's own. */
declare const CHECK_WORKER: string;
