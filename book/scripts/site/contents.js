// Keeps the reader's place in view: the page in the contents, and the section being read.

import { start as startLanguageSwitch } from "./language.js";

function revealPage(contents) {
  const entry = contents.querySelector('[aria-current="page"]')?.parentElement;
  if (!entry || entry.offsetTop + entry.offsetHeight < contents.clientHeight) return;
  contents.scrollTop = entry.offsetTop - contents.clientHeight / 4;
}

function markSection(links) {
  const passed = (link) =>
    document.getElementById(link.hash.slice(1)).getBoundingClientRect().top < innerHeight / 3;
  const current = links.findLast(passed)?.hash;
  for (const link of links) link.ariaCurrent = link.hash === current ? "location" : null;
}

export function start() {
  const contents = document.querySelector(".site-contents");
  if (!contents) return;
  startLanguageSwitch();
  revealPage(contents);
  contents.addEventListener("toggle", () => revealPage(contents));
  contents.addEventListener("click", (event) => {
    if (event.target.closest("a")) contents.togglePopover(false);
  });
  const links = [...document.querySelectorAll(".site-headings a")];
  addEventListener("scroll", () => markSection(links), { passive: true });
}
