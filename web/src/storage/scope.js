/** Storage belongs to the origin, so each copy of the site names its own by its path. */
export const SCOPE = `spades:${new URL(".", location.href).pathname}`;
