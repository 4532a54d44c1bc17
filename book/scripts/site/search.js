// The search page: results as the reader types.

import { find, hits, prepare } from "./matching.js";

const WORDS_BEFORE = 8;
const WORDS_SHOWN = 32;

let index;

async function fetchIndex() {
  const response = await fetch("search.json");
  return (await response.json()).map(prepare);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The text around the first hit, with every hit marked. */
function excerpt({ text, words }, sought) {
  const first = Math.max(0, words.indexOf(hits(words, sought)[0]) - WORDS_BEFORE);
  const shown = words.slice(first, first + WORDS_SHOWN);
  const isCut = first + WORDS_SHOWN < words.length;
  const paragraph = element("p", first ? "… " : "");
  let position = first ? shown[0].start : 0;
  for (const { start, end } of hits(shown, sought)) {
    if (start < position) continue; // A compound and its parts overlap.
    paragraph.append(text.slice(position, start), element("mark", text.slice(start, end)));
    position = end;
  }
  paragraph.append(isCut ? `${text.slice(position, shown.at(-1).end)}…` : text.slice(position));
  return paragraph;
}

function result(entry, sought) {
  const link = element("a", entry.title);
  link.href = entry.url;
  return element("li", element("small", entry.page), link, excerpt(entry, sought));
}

function summary(labels, count, query) {
  const message = [labels.none, labels.one][count] ?? labels.many;
  return message.replace("{count}", count).replace("{query}", () => query);
}

async function search(root, query) {
  const status = root.querySelector('[role="status"]');
  let entries;
  try {
    entries = await (index ??= fetchIndex());
  } catch {
    index = undefined;
    status.textContent = root.dataset.failed;
    return;
  }
  const { sought, found } = find(entries, query);
  status.textContent = query ? summary(root.dataset, found.length, query) : "";
  root.querySelector("ol").replaceChildren(...found.map((entry) => result(entry, sought)));
}

export function start() {
  const root = document.querySelector("[data-search]");
  const field = root.querySelector("input");
  const update = () => search(root, field.value.trim());
  field.value ||= (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
  field.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
    update();
  });
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
  });
  if (!field.value) field.focus();
  update();
}
