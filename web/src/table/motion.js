// Animation, worked out from where things were before a redraw and where they are after it.

const GATHER = 320 / 220; // Times a flight.
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} flight */
export const flightOrNone = (flight) => (reducedMotion.matches ? 0 : flight);

/** @param {string} selector */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** @param {number | null} seat */
const seatBox = (seat) => boxOf(`.seat[data-seat="${seat}"] .bust`);

/** @param {Py.Landing} landing A small table has no slots, and a bag's is not there yet. */
function slotBox({ seat, slot }) {
  const parts = [`.books > :nth-child(${slot + 1})`, ".books > :last-child", ".plate"];
  const boxes = parts.map((part) => boxOf(`.seat[data-seat="${seat}"] ${part}`));
  return boxes.find((box) => box?.height);
}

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
export function animate({ kind, state, moment }, flight, draw) {
  const duration = flightOrNone(flight);
  const played = kind === "play" || kind === "trick" ? state.trick.at(-1) : undefined;
  const inHand = played && boxOf(`.hand [data-move="${played.card}"] .face`);
  for (const card of document.querySelectorAll(".table .played")) {
    for (const each of card.getAnimations({ subtree: true })) if (each.id) each.cancel();
  }
  draw();
  if (!duration) return;
  const card = played && document.querySelector(`.table .played[data-card="${played.card}"]`);
  const source = inHand ?? (played && seatBox(played.seat));
  if (card && source) {
    const from = over(card, source, inHand ? 1 : 0.5, inHand ? 1 : 0);
    card.animate([from, {}], { duration, easing: EASING });
  }
  if (moment?.kind === "spades-broken") ripple(duration);
  const felt = kind === "deal" && boxOf(".felt");
  if (!felt) return;
  // All are measured first, since each animation would have the next measure restyle the page.
  const dealt = [...document.querySelectorAll(".hand .face")];
  const starts = dealt.map((each) => over(each, felt, 0.5, 0));
  for (const [index, each] of dealt.entries()) {
    const timing = { duration, delay: (index * duration) / 9, easing: EASING };
    each.animate([starts[index], {}], { ...timing, fill: "backwards" });
  }
}

/** @param {number} flight It spreads as the card lands. */
function ripple(flight) {
  const frames = { scale: [0.1, 1], opacity: [0.9, 0] };
  const timing = { delay: flight, duration: 4 * flight, easing: "ease-out" };
  document.querySelector(".ripple")?.animate(frames, timing);
}

/**
 * The trick turns over, and shrinks into its slot.
 * @param {Py.Snapshot} state
 * @param {number} flight
 * @returns {number} How long it takes.
 */
export function gatherTrick({ landing }, flight) {
  const [duration, slot] = [GATHER * flightOrNone(flight), landing && slotBox(landing)];
  if (!duration || !slot) return 0;
  /** @type {KeyframeAnimationOptions} */
  const timing = { id: "gather", duration, fill: "forwards" };
  const cards = [...document.querySelectorAll(".table .played")];
  const ends = cards.map((card) =>
    over(card, slot, Math.min(slot.height, 24) / card.clientHeight, 1),
  );
  for (const [index, card] of cards.entries()) {
    card.animate([{}, ends[index]], { ...timing, easing: "ease-in-out" });
    const [front, back] = card.children;
    const offset = [0, 0.25, 0.5, 1];
    front.animate({ scale: ["1", "0 1", "0 1", "0 1"], offset }, timing);
    back.animate({ scale: ["0 1", "0 1", "1", "1"], offset }, timing);
  }
  return duration;
}
