import type { Flight } from './traffic';

/** What we can tell about other users of the same quota. */
export class Neighbours {
  /** Someone else has used the quota lately. */
  present = false;
  /** Cost answered since they were last seen. */
  aloneFor = 0;
  /** Units to leave them before a probe. It grows each time that they get there first. */
  crowding = 0;
  /** If we are alone, what remains and all that we have sent never add up to less than this. */
  #ourShare = 0;
  #ourShareAt = 0;

  /** Takes in a response's figure. `sent` is the cost of every request so far. */
  hear(
    remaining: number,
    limit: number,
    flight: Flight,
    sent: number,
    refused: boolean,
    now: number,
  ): void {
    const { call, sentAt, answeredBefore } = flight;
    // A call from before `#ourShareAt` may just have missed a refill.
    const seen = refused || (sentAt >= this.#ourShareAt && remaining + sent < this.#ourShare);
    const ourShare = remaining + answeredBefore + call.cost;
    if (seen || ourShare > this.#ourShare) {
      this.#ourShare = ourShare;
      this.#ourShareAt = now;
    }
    this.aloneFor = seen ? 0 : this.aloneFor + call.cost;
    this.present = seen || (this.present && this.aloneFor < 5 * limit);
    this.crowding = refused ? Math.min(this.crowding + 1, 20) : this.crowding * 0.95;
  }
}
