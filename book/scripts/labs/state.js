// A widget's state: by name, and as text, the controls that the reader has changed.

/**
 * The state after some changes, in which null restores a default. `restarts` lists, for
 * a control, the others whose change sends it back to its default.
 */
export function changedState(state, changes, restarts) {
  const next = { ...state, ...changes };
  const moved = (key) => (next[key] ?? null) !== (state[key] ?? null);
  for (const [key, causes] of Object.entries(restarts)) {
    if (!(key in changes) && causes.some(moved)) next[key] = null;
  }
  return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== null));
}

/** A state as a link writes it: control=value&... */
export function toQuery(state) {
  return new URLSearchParams(state).toString();
}

export function fromQuery(query) {
  return Object.fromEntries(new URLSearchParams(query));
}

export function sameState(one, other) {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}
