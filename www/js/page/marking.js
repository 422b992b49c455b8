/** The Marking panel: the script that runs a class's programs. */
import { offer } from "../web/on-demand.js";
import { bindCopy, save } from "../web/share.js";
import { find } from "./find.js";

offer("marking", () => {
  const box = find("marking-script", HTMLTextAreaElement);
  box.value = MARKING_SCRIPT;
  find("save-marking", HTMLElement).addEventListener("click", () => save("mark.sh", box.value));
  bindCopy(
    find("copy-marking", HTMLElement),
    () => box.value,
    () => box,
  );
});
