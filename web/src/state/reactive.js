// Plain objects whose readers are run again when a field changes. The page is drawn from these.

import { batch, effect, signal } from "@preact/signals-core";

/**
 * Only a new value is noticed, so replace a list or a map instead of changing it.
 * @template {object} T
 * @param {T} fields
 * @returns {T}
 */
export function reactive(fields) {
  const object = { ...fields };
  for (const [name, value] of Object.entries(fields)) {
    const field = signal(value);
    Object.defineProperty(object, name, {
      get: () => field.value,
      set: (next) => {
        field.value = next;
      },
    });
  }
  return object;
}

/**
 * Set several fields, so that nothing is drawn with only some of them changed.
 * @template {object} T
 * @param {T} object
 * @param {Partial<T>} changes
 */
export function change(object, changes) {
  batch(() => Object.assign(object, changes));
}

/** @param {() => unknown} isSo @param {number} [patience] In milliseconds. */
export async function until(isSo, patience) {
  let stop = () => {};
  await new Promise((resolve) => {
    if (patience) setTimeout(resolve, patience);
    stop = effect(() => void (isSo() && resolve(null)));
  });
  stop();
}
