import { loadPyodide } from "./pyodide.mjs";

const { deal, micropip, wheel } = Object.fromEntries(new URLSearchParams(location.search));
const pyodide = await loadPyodide();
pyodide.unpackArchive(await (await fetch(micropip)).arrayBuffer(), "zip");
await pyodide.pyimport("micropip").install(new URL(wheel, location.href).href);
const handle = pyodide.runPython("from spades.page import Door; Door().handle");
const reply = JSON.parse(handle(JSON.stringify({ command: "new", id: "1", date: "", deal })));
postMessage(reply.events[0].state.legal[0]);
