// A bundle of its own, which is fetched only once the player has chosen online play.

export { encode as qrCode } from "uqr";
export { newIdentity } from "./identity.js";
export { guestLine, hostLine } from "./lines.js";
export { advertise, browse } from "./listings.js";
export { hasRelay } from "./meeting.js";
