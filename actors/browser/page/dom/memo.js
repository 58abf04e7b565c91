// What one call has worked out. The page cannot change during a call, and may change in any way between two.

/** @type {Map<object, Map<unknown, unknown>>} The answers of each function, by its argument. */
let memo = new Map();

/**
 * A function that does its work once for each argument, until the next `fresh`.
 * @template T
 * @template [K=PageElement]
 * @param {(key: K) => T} work
 * @returns {(key: K) => T}
 */
export const remembered = (work) => (key) => {
  if (!memo.has(work)) memo.set(work, new Map());
  const known = /** @type {Map<K, T>} */ (memo.get(work));
  if (!known.has(key)) known.set(key, work(key));
  return /** @type {T} */ (known.get(key));
};

/**
 * As `remembered`, for a fact about the whole page.
 * @type {<T>(work: () => T) => (nothing: void) => T}
 */
export const rememberedForPage = remembered;

/**
 * Does work on the page as it is now. Whatever reads the page outside a call, such as a listener, must use this.
 * @template T
 * @param {() => T} work
 */
export function fresh(work) {
  memo = new Map();
  try {
    return work();
  } finally {
    memo = new Map();
  }
}
