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
