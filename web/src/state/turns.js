// Work that must not overlap.

export class Turns {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #waiting = 0;

  /**
   * Do the work when all that was given before it has ended, well or badly.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  take(work) {
    const done = this.#last.then(work);
    this.#waiting++;
    this.#last = done.catch(() => {}).then(() => this.#waiting--);
    return done;
  }

  /** Settles when the work given so far has ended. It is null if there is none. */
  get backlog() {
    return this.#waiting ? this.#last : null;
  }
}
