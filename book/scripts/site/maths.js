// Loads MathJax on the pages that have formulas, without making anything else wait.

import { assetUrl } from "./assets.js";

const pause = () => new Promise((resolve) => setTimeout(resolve));

/** Resolves when a formula is about to be seen, or no widget is still starting. */
function turn(formulas) {
  return new Promise((resolve) => {
    const approach = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && resolve(),
      { rootMargin: "100%" },
    );
    for (const formula of formulas) approach.observe(formula);
    const lab = document.querySelector('[data-lab][data-state="loading"]');
    if (lab) new MutationObserver(resolve).observe(lab, { attributeFilter: ["data-state"] });
    else resolve();
  });
}

// Only marked formulas: a reader's own text in a widget has to stay text.
async function typeset(formulas) {
  await document.fonts.ready; // Words in a formula are measured in the page's typeface.
  for (const formula of formulas) {
    await pause(); // One at a time, so that the page answers in between.
    await window.MathJax.typesetPromise([formula]);
  }
}

export async function start() {
  const formulas = document.querySelectorAll(".math");
  if (formulas.length === 0) return;
  await turn(formulas);
  window.MathJax = {
    // Its menu is in English, and fetches more files.
    options: { enableMenu: false },
    // Its own typeface has no accented letters.
    svg: { mtextInheritFont: true },
    startup: { pageReady: () => void typeset(formulas) },
  };
  const script = document.createElement("script");
  script.src = assetUrl("mathjax.js");
  document.head.append(script);
}
