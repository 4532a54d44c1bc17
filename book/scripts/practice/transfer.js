// Downloading a copy of the learner's work, bringing one back, and starting afresh.

import { saveFile } from "../site/save-file.js";
import { pack, Refused, unpack } from "./archive.js";
import { askToClear } from "./clearing.js";
import { button, element, fill, message } from "./dom.js";
import { hasVersion, KINDS } from "./records.js";
import * as store from "./store.js";

function mergeEntry({ kind, name, record, loose }) {
  return store.update(kind, name, (saved) => {
    // Copying a file renews its date, but code that is already known is no news.
    const known = loose && saved.code !== null && hasVersion(saved, record.code);
    return known ? saved : KINDS[kind].merge(saved, record);
  });
}

/** Merge the imported records, and say what became of them. */
function merge(entries, strings) {
  const named = (kind) => new Map(entries.filter((entry) => entry.kind === kind).map((entry) => [entry.name, entry]));
  const savedCode = (name) => store.read("exercises", name).record.code;
  const drafts = [...named("exercises")].map(([name, { record }]) => ({
    name,
    before: savedCode(name),
    imported: record.code,
  }));
  if (entries.map(mergeEntry).some(({ problem }) => problem)) return [message("bad", strings.import_unsaved)];

  const note = (key, applies) => {
    const names = drafts.filter(applies).map(({ name }) => name);
    return names.length ? message("plain", fill(strings[key], { names: names.join(", ") })) : "";
  };
  const [cells, guesses] = [named("cells").size, named("guesses").size];
  return [
    message("good", fill(strings.imported, { exercises: drafts.length, quizzes: named("quizzes").size })),
    cells + guesses ? message("good", fill(strings.imported_lessons, { cells, guesses })) : "",
    note("replaced", ({ name, before }) => before && before !== savedCode(name)),
    note("kept", ({ name, before, imported }) => imported && before === savedCode(name) && before !== imported),
  ];
}

async function importFiles(files, starters, strings) {
  try {
    const entries = await unpack(files, starters);
    return entries.length ? merge(entries, strings) : [message("plain", strings.import_empty)];
  } catch (error) {
    // Anything else is the browser failing to read the file.
    const why = error instanceof Refused ? fill(strings[`refused_${error.reason}`], error.values) : strings.unreadable;
    return [message("bad", `${why} ${strings.nothing_imported}`)];
  }
}

function exportWork(strings) {
  const records = store.readAll();
  if (Object.values(records).every((group) => Object.keys(group).length === 0)) {
    return message("plain", strings.export_empty);
  }
  const file = "tesela.zip";
  saveFile(file, new Blob([pack(records)], { type: "application/zip" }));
  return message("good", fill(strings.exported, { file }));
}

export function startTransfer(root, strings, onImport) {
  const starters = JSON.parse(root.dataset.starters);
  const report = element("div", { className: "progress-report", role: "status" });
  const picker = element("input", { type: "file", multiple: true, hidden: true, accept: ".zip,.json,.py" });
  picker.onchange = async () => {
    const files = [...picker.files];
    // Or choosing the same file again, once mended, would do nothing.
    picker.value = "";
    report.replaceChildren();
    if (files.length) report.append(...(await importFiles(files, starters, strings)));
    onImport();
  };
  const buttons = [
    button(strings.export, () => report.replaceChildren(exportWork(strings))),
    button(strings.import, () => picker.click()),
    button(strings.clear, () => askToClear(root, strings, () => exportWork(strings))),
  ];
  store.onClear(() => report.replaceChildren(message("good", strings.cleared)));
  root.append(element("div", { className: "practice-toolbar" }, ...buttons, picker), report);
}
