// Animation, worked out from where things were before a redraw and where they are after it.

const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} flight */
export const flightOrNone = (flight) => (reducedMotion.matches ? 0 : flight);

/** @param {string} selector */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** @param {number | null} seat */
const seatBox = (seat) => boxOf(`.seat[data-seat="${seat}"]`);

/**
 * The keyframe that puts an element's centre on a box's.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {number} scale
 * @param {number} opacity
 */
function over(element, box, scale, opacity) {
  const own = element.getBoundingClientRect();
  const x = box.x + box.width / 2 - own.x - own.width / 2;
  const y = box.y + box.height / 2 - own.y - own.height / 2;
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity };
}

/**
 * @param {Py.TableEvent} event
 * @param {number} flight
 * @param {() => void} draw Puts the event's state on the screen.
 */
export function animate({ kind, state }, flight, draw) {
  const duration = flightOrNone(flight);
  const played = kind === "play" || kind === "trick" ? state.trick.at(-1) : undefined;
  const inHand = played && boxOf(`.hand [data-move="${played.card}"] .face`);
  for (const card of document.querySelectorAll(".table .played")) {
    for (const gathering of card.getAnimations()) if (gathering.id) gathering.cancel();
  }
  draw();
  if (!duration) return;
  const card = played && document.querySelector(`.table .played[data-card="${played.card}"]`);
  const source = inHand ?? (played && seatBox(played.seat));
  if (card && source) {
    const from = over(card, source, inHand ? 1 : 0.5, inHand ? 1 : 0);
    card.animate([from, {}], { duration, easing: EASING });
  }
  const felt = kind === "deal" && boxOf(".felt");
  if (!felt) return;
  document.querySelectorAll(".hand .face").forEach((dealt, index) => {
    const timing = { duration, delay: (index * duration) / 9, easing: EASING };
    dealt.animate([over(dealt, felt, 0.5, 0), {}], { ...timing, fill: "backwards" });
  });
}

/**
 * @param {Py.Snapshot} state
 * @param {number} flight
 * @returns {number} How long it takes.
 */
export function gatherTrick(state, flight) {
  const [duration, winner] = [flightOrNone(flight), seatBox(state.winner)];
  if (!duration || !winner) return 0;
  for (const card of document.querySelectorAll(".table .played")) {
    const timing = { id: "gather", duration, easing: "ease-in" };
    card.animate([{}, over(card, winner, 0.4, 0)], { ...timing, fill: "forwards" });
  }
  return duration;
}
