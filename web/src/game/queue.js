// Commands run one at a time. A new one tells those before it to hurry.

import { Turns } from "../state/turns.js";
import { skipWait } from "./pace.js";

/** Work that is taken here directly waits its turn, and interrupts nothing. */
export const jobs = new Turns();

let latest = 0;

/** @param {(isCurrent: () => boolean) => Promise<void>} work It is current until the next comes. */
export function interruptWith(work) {
  const job = ++latest;
  skipWait();
  return jobs.take(() => work(() => job === latest));
}
