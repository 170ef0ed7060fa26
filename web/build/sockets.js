// A browser's WebSocket, for running the page's network code under Node.

import { WebSocket } from "ws";

export class Socket extends WebSocket {
  /** @param {string} address */
  constructor(address) {
    super(address);
    // One that is given up while connecting has lost its listeners, and would end the process.
    this.on("error", () => {});
  }
}
