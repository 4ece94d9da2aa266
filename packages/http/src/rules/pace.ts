import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 5;

/** Cuts long work into slices, so that requests are served in between. */
export class Pace {
  private until = performance.now() + SLICE_MS;

  /** Whether this slice is over. */
  get due(): boolean {
    return performance.now() > this.until;
  }

  /** Lets the event loop turn, and starts the next slice. */
  async rest(): Promise<void> {
    await setImmediate();
    this.until = performance.now() + SLICE_MS;
  }
}
