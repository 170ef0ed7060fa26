// One tab's game and storage, with no view. tabs.js bundles this and gives it a browser to run in.

import { play, undo } from "../src/game/actions.js";
import { localGame } from "../src/game/local-game.js";
import { followShelf, newMatch, openStored, resume } from "../src/game/opening.js";
import { jobs } from "../src/game/queue.js";
import { shown } from "../src/game/shown.js";
import { startPython } from "../src/python/client.js";
import { digested, keysInOrder } from "../src/storage/catalogue.js";
import { backups } from "../src/storage/exporting.js";
import { importFile } from "../src/storage/importing.js";
import { retryUnstored } from "../src/storage/library.js";
import { changeSettings } from "../src/storage/settings.js";
import { shelf } from "../src/storage/shelf.js";

const actions = {
  async start() {
    changeSettings({ speed: "instant" });
    await startPython();
    await resume();
  },
  play,
  undo,
  retryUnstored,
  backups,
  digested,
  newMatch: () => newMatch(),
  async open(place) {
    const keys = await keysInOrder();
    if (keys.length) await openStored(keys[place % keys.length]);
  },
  async import(text) {
    const always = () => true;
    const tally = await importFile(new Blob([text]), always, always);
    await followShelf();
    return tally;
  },
};

export async function act(name, given) {
  const result = await actions[name](...given);
  while (jobs.backlog) await jobs.backlog;
  const { legal, can_undo } = shown.state;
  return { result, legal, can_undo, save: localGame.kept.save, is_all_stored: shelf.isAllStored };
}
