// What the build supplies. The types of Python's commands are in python/door.d.ts.

interface Shipped {
  name: string;
  path: string;
  size: number;
}

type Runtime = { lock: string; weights: (Shipped & { place: string })[] } & Record<
  "loader" | "glue" | "wasm" | "library" | "micropip" | "wheel",
  Shipped
>;

declare const RUNTIME: Runtime;
declare const SCRIPT_URL: string;
declare const WORKER_URL: string;
declare const NETWORK_URL: string;
declare const CARDS_URL: string;
declare const PORTRAITS_URL: string;
/** `id` and `date` stand in for a match's own. */
declare const OPENINGS: { folder: string; count: number; id: string; date: string };
declare const PRECACHE: { url: string; revision: string | null }[];

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
