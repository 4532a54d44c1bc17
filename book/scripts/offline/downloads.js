// A browser follows a `download` link past the saved copy, and shows nothing in the page
// if it fails. So the page fetches the file itself.

import MESSAGES from "../../translations/downloads.json";
import { saveFile } from "../site/save-file.js";

const notes = new WeakMap();

function explain(link, cause) {
  const note = document.createElement("span");
  note.className = "download-problem";
  note.setAttribute("role", "alert");
  note.textContent = MESSAGES[document.documentElement.lang][cause];
  notes.get(link)?.remove();
  notes.set(link, note);
  link.parentElement.append(note);
}

async function download(link) {
  const name = link.download || decodeURIComponent(link.pathname.split("/").pop());
  const response = await fetch(link.href, { cache: "no-store" });
  const file = await response.blob();
  // A network's log-in page, or a host's page for errors, may come as a success.
  const impostor = file.type.startsWith("text/html") && !name.endsWith(".html");
  if (!response.ok || impostor) return explain(link, "refused");
  notes.get(link)?.remove();
  saveFile(name, file);
}

export function start() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[download]");
    if (link?.origin !== location.origin || link.protocol === "blob:") return;
    event.preventDefault();
    download(link).catch(() => explain(link, "unreachable"));
  });
}
