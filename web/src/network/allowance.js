/** Lets a burst through at once, and then one more for each interval. */
export class Allowance {
  #fullAt = 0;
  #burst;
  #intervalMs;

  /** @param {number} burst @param {number} intervalMs */
  constructor(burst, intervalMs) {
    this.#burst = burst;
    this.#intervalMs = intervalMs;
  }

  spend() {
    const now = performance.now();
    const fullAt = Math.max(this.#fullAt, now) + this.#intervalMs;
    if (fullAt - now > this.#burst * this.#intervalMs + 1) return false;
    this.#fullAt = fullAt;
    return true;
  }
}
