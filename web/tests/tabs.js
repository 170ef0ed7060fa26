// Tabs that share one browser's storage, for tests/tabs. Orders come in as lines of JSON, and each
// tab's commands for Python go out the same way.

import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";

const withoutWorker = {
  name: "the door in place of a worker",
  setup(bundler) {
    bundler.onResolve({ filter: /^comlink$/ }, ({ path }) => ({ path, namespace: "door" }));
    bundler.onLoad({ filter: /./, namespace: "door" }, () => ({
      contents: "export const wrap = () => door, proxy = (value) => value;",
    }));
  },
};
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("tab.js", import.meta.url))],
  bundle: true,
  write: false,
  globalName: "tab",
  plugins: [withoutWorker],
});

let browser;
const questions = new Map();
const say = (message) => console.log(JSON.stringify(message));

function refuseIfFull() {
  if (browser.isFull) throw new DOMException("", "QuotaExceededError");
}

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  refuseIfFull();
  return put.apply(this, given);
};

const localStorageMethods = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, text) {
    refuseIfFull();
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};

class FileReader {
  async readAsDataURL(blob) {
    this.result = `data:,${Buffer.from(await blob.arrayBuffer()).toString("base64")}`;
    this.onload();
  }
}

function loadTab(name) {
  const handle = (request) =>
    new Promise((resolve) => {
      const question = ++browser.asked;
      questions.set(question, resolve);
      say({ question, tab: name, request });
    });
  const globals = {
    door: { start: async () => {}, handle },
    indexedDB: browser.indexedDB,
    localStorage: browser.localStorage,
    location: { href: "http://spades.test/" },
    history: { state: null },
    navigator: {},
    window: { setTimeout: () => 0 },
    crypto: { getRandomValues: (words) => words.map(() => ++browser.drawn) },
    Date: Object.assign(class extends Date {}, { now: () => Date.UTC(2100, 0) + ++browser.ticks }),
    Worker: EventTarget,
    FileReader,
    addEventListener() {},
    WORKER_URL: "worker.js",
  };
  const run = new Function(...Object.keys(globals), `${outputFiles[0].text}; return tab;`);
  return run(...Object.values(globals));
}

const settled = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

const orders = {
  reset() {
    const localStorage = Object.create(localStorageMethods);
    browser = { indexedDB: new IDBFactory(), localStorage, tabs: {}, asked: 0, drawn: 0, ticks: 0 };
  },
  fill(isFull) {
    browser.isFull = isFull;
  },
  load(name) {
    browser.tabs[name] = loadTab(name);
  },
  act: (...acts) =>
    Promise.all(acts.map(([name, action, ...given]) => browser.tabs[name].act(action, given))),
  async stored() {
    const database = await settled(browser.indexedDB.open("spades:/"));
    return settled(database.transaction("matches").objectStore("matches").getAll());
  },
};

const obey = async (order, given) => say({ done: (await orders[order](...given)) ?? null });

for await (const line of createInterface({ input: process.stdin })) {
  const { order, given, question, answer } = JSON.parse(line);
  if (question) questions.get(question)(answer);
  else obey(order, given).catch(({ stack }) => say({ done: null, error: stack }));
}
