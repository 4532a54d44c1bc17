// The ways in which files reach a widget that has a live text: opened, dropped or pasted.

const OPENER = "[data-attach]";

export function listenForFiles(body, lab) {
  /** The opener of the part of the widget that something fell on, or else the main one. */
  const openerFor = (target) =>
    target.closest(`.lab-panel:has(${OPENER})`)?.querySelector(OPENER) ??
    target.closest(OPENER) ??
    body.querySelector(`${OPENER}:has([multiple])`);

  async function attach(files, target) {
    const rules = JSON.parse(openerFor(target).dataset.attach);
    await lab.restoring;
    if (!(await lab.own.attach(files, rules))) return;
    lab.panes.aim(0);
    lab.change(rules.then);
  }

  body.addEventListener("change", ({ target }) => {
    if (!target.files?.length) return;
    attach([...target.files], target);
    target.value = ""; // The same file may come again.
  });
  body.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!(text.length > Number(event.target.dataset?.longestPasted))) return;
    event.preventDefault();
    attach([new Blob([text])], event.target);
  });
  body.addEventListener("click", ({ target }) => {
    const { detach } = target.dataset;
    if (!detach) return;
    openerFor(target).querySelector("input").focus({ preventScroll: true });
    lab.own.detach(detach);
    lab.change({});
  });
  listenForDrops(body.parentElement, attach);
}

/** All over the page: a file dropped beside the widget would otherwise replace the page. */
function listenForDrops(root, attach) {
  const on = (type, act) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      root.classList.toggle("dropping", type === "dragover");
      act?.(event);
    });
  on("dragover");
  on("dragleave");
  on("drop", ({ dataTransfer, target }) => attach([...dataTransfer.files], target));
}
