/** Below this, a second script call costs Redis more than the overlap saves. */
const SMALLEST = 4;
const USUAL = 32;
/** Keeps Redis from its other clients for about a millisecond at most, with a few limits a call. */
const LARGEST = 128;
const BATCHES_PER_REVIEW = 16;

/**
 * How many calls fill a batch, which then leaves without waiting for the end of its turn. It
 * follows the load, so that Redis works on one batch while this process prepares the next.
 */
export class BatchSize {
  callsPerBatch = USUAL;
  private inFlight = 0;
  private mostInFlight = 0;
  private batches = 0;

  onSent(calls: number): void {
    this.inFlight += calls;
    this.mostInFlight = Math.max(this.mostInFlight, this.inFlight);
    if (++this.batches % BATCHES_PER_REVIEW > 0) return;
    this.callsPerBatch = sizeFor(this.mostInFlight);
    this.mostInFlight = 0;
  }

  onAnswered(calls: number): void {
    this.inFlight -= calls;
  }
}

/** A light load goes whole, a moderate one in halves, and a heavy one in quarters. */
function sizeFor(inFlight: number): number {
  const half = Math.ceil(inFlight / 2);
  if (half < SMALLEST) return USUAL;
  const quarter = Math.ceil(inFlight / 4);
  return Math.min(half, Math.max(USUAL, quarter), LARGEST);
}
