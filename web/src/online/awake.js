// A phone whose screen goes dark freezes the page, and with it the table.

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function keepScreenAwake(signal) {
  async function hold() {
    if (document.hidden) return;
    // A browser may have no such lock, or refuse it to save the battery.
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // The lock ends whenever the page is hidden.
  addEventListener("visibilitychange", hold, { signal });
  hold();
}
