// The progress page: fills in the mosaic from what is saved.

import { fill, showState, storageAlert } from "./dom.js";
import { startRechecks } from "./recheck.js";
import { exerciseStatus } from "./records.js";
import * as store from "./store.js";
import { startTransfer } from "./transfer.js";

/** The state of the exercise or question that an element stands for. */
function look({ dataset: { kind, name } }) {
  const { record, problem } = store.read(kind, name);
  return { status: kind === "quizzes" ? record.status : exerciseStatus(record), problem };
}

const isDone = ({ dataset }) => ["passed", "changed"].includes(dataset.status);

/** The figures of the summary, counted on the mosaic's tiles. */
function totals(tiles) {
  const done = tiles.filter(isDone);
  const count = (kind) => done.filter(({ dataset }) => dataset.kind === kind).length;
  const points = done.reduce((sum, { dataset }) => sum + Number(dataset.points ?? 0), 0);
  return { exercises: count("exercises"), quizzes: count("quizzes"), points };
}

export function startProgress(root) {
  const strings = JSON.parse(root.dataset.strings);
  const tiles = [...root.querySelectorAll(".progress-tile")];
  const alert = storageAlert(root.querySelector(".progress-summary"), strings);

  function refresh() {
    const states = tiles.map(look);
    tiles.forEach((tile, index) => (tile.dataset.status = states[index].status));
    for (const item of root.querySelectorAll(".progress-item")) {
      showState(item, look(item).status, strings);
    }
    for (const [name, value] of Object.entries(totals(tiles))) {
      root.querySelector(`[data-total="${name}"]`).textContent = value;
    }
    const counts = { done: tiles.filter(isDone).length, total: tiles.length };
    root.querySelector(".progress-mosaic").ariaLabel = fill(strings.mosaic, counts);
    alert(states.find(({ problem }) => problem)?.problem ?? null);
  }

  const exercises = tiles.map(({ dataset }) => dataset).filter(({ kind }) => kind === "exercises");
  const recheck = startRechecks(root.querySelector(".progress-summary"), exercises, strings, refresh);
  function update() {
    refresh();
    recheck();
  }
  startTransfer(root.querySelector(".progress-transfer"), strings, update);
  store.watch(update);
  update();
  root.dataset.state = "ready";
}
