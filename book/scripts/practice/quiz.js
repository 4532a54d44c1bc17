// A question works without this file; here its answers come to count as progress.

import { showState, storageAlert } from "./dom.js";
import { mergeQuiz } from "./records.js";
import * as store from "./store.js";

export function startQuiz(root) {
  const name = root.dataset.quiz;
  const strings = JSON.parse(root.dataset.strings);
  const alert = storageAlert(root, strings);
  const refresh = () => showState(root, store.read("quizzes", name).record.status, strings);

  for (const option of root.querySelectorAll(".quiz-option")) {
    // Not "toggle": searching the page also opens options, and that is no answer.
    option.querySelector("summary").addEventListener("click", () => {
      if (option.open) return;
      const status = "correct" in option.dataset ? "passed" : "tried";
      alert(store.update("quizzes", name, (saved) => mergeQuiz(saved, { status })).problem);
      refresh();
    });
  }
  store.onClear(() => {
    for (const option of root.querySelectorAll(".quiz-option")) option.open = false;
    alert(null);
  });
  store.watch(refresh);
  refresh();
}
