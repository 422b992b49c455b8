/** Says so if the element's script did not load. This file is not bundled, so it runs even then. */
{
  const board = document.querySelector("bulgarian-solitaire:not(:defined)");
  const forMaker = "The game is not built yet. Run npm start in the project's folder.";
  const forReader = "The game did not load. Check the connection, and reload the page.";
  board?.setAttribute("role", "alert");
  board?.replaceChildren(location.protocol === "file:" ? forMaker : forReader);
}
