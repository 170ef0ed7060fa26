// A bundle of its own, which is fetched only once the player has chosen online play.

export { encode as qrCode } from "uqr";
export { GuestLine } from "./guest-line.js";
export { HostLine } from "./host-line.js";
export { newIdentity } from "./identity.js";
export { TableList } from "./listings.js";
export { Relays } from "./relays.js";
