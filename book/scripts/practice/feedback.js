// What the learner reads after running or checking their code.

import { button, element, listing, message } from "./dom.js";

const MISHAPS = {
  AbortError: "stopped",
  Stopped: "stopped",
  TimeUp: "timeout",
  Crashed: "crash",
  LoadFailed: "load_failed",
};

const isFault = (status) => status === "failed" || status === "error";

const SIGNS = { good: "✓ ", bad: "✗ " };

/** Right or wrong, in a sign and in words. */
function verdict(kind, text) {
  const sign = element("span", { ariaHidden: "true" }, SIGNS[kind] ?? "");
  return message(kind, element("strong", {}, sign, text));
}

/** The checker's lines. Inputs and results line up as code; a closing question is prose. */
function detail(kind, heading, text) {
  const lines = text.split("\n");
  const question = lines.at(-1).endsWith("?") ? lines.pop() : "";
  const box = verdict(kind, heading);
  box.append(element("span", { className: "practice-detail" }, lines.join("\n")), question);
  return box;
}

function outcome({ status, message: text, output }, strings) {
  if (status === "passed") return verdict("good", text);
  if (isFault(status)) return detail("bad", strings[status], text);
  if (status === "ran") return message("plain", output ? strings.ran : strings.silent);
  return message("plain", text);
}

function printed(output, strings) {
  return output ? [element("p", { className: "practice-caption" }, strings.output), listing(output)] : [];
}

/** The elements that show the checker's reply. */
export function replyNodes(reply, strings) {
  return [outcome(reply, strings), ...printed(reply.output, strings)];
}

/** The same once the code has changed: no verdict, but still what helps to mend a fault. */
export function outdatedNodes({ status, message: text, output }, strings) {
  const note = isFault(status) ? detail("plain", strings.outdated_fault, text) : message("plain", strings.outdated);
  return [note, ...printed(output, strings)];
}

/** The elements that say why there is no reply, and what the code had printed by then. */
export function mishapNodes(error, strings, retry) {
  const key = MISHAPS[error.name];
  const output = printed(error.output, strings);
  if (key === "stopped") return [message("plain", strings.stopped), ...output];
  if (key === "timeout" || key === "crash") return [message("bad", strings[key]), ...output];
  const why = key ? message("bad", strings[key]) : detail("bad", strings.broken, error.message);
  return [why, ...output, button(strings.retry, retry)];
}
