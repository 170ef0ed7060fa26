// The player's progress, as Python last summed it up.

import { report } from "../game/flow.js";
import { now } from "../game/identity.js";
import { ask } from "../python/client.js";
import { reactive } from "../state/reactive.js";
import { log, readLog } from "../storage/progress.js";

const latest = reactive({ progress: /** @type {Py.Progress | null} */ (null) });
let summedAt = "";

async function sumUp() {
  latest.progress = await ask("learn/progress", { log: await readLog(), ...now() });
}

/** Another tab may add to the log, so a sum is not kept once the menu has closed. */
export function forgetProgress() {
  summedAt = "";
}

/** For views. It is null until the first sum has arrived. */
export function progress() {
  const stamp = `${log.revision} ${now().today}`;
  if (summedAt !== stamp) queueMicrotask(() => sumUp().catch(report));
  summedAt = stamp;
  return latest.progress;
}
