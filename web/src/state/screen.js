// How much room there is, where that changes what is drawn and not only how it looks.

import { reactive } from "./reactive.js";

const QUERIES = {
  isDesktop: "(min-aspect-ratio: 5 / 4) and (min-width: 1000px) and (min-height: 600px)",
  isLarge: "(min-aspect-ratio: 5 / 4) and (min-width: 1200px) and (min-height: 760px)",
  isTall: "(max-aspect-ratio: 1) and (min-height: 800px)",
};

export const screen = reactive({ isDesktop: false, isLarge: false, isTall: false });

for (const [name, query] of Object.entries(QUERIES)) {
  const media = matchMedia(query);
  media.onchange = () => Object.assign(screen, { [name]: media.matches });
  Object.assign(screen, { [name]: media.matches });
}
