import { LinkedList } from '../../linked-list';
import { startBackgroundTimer, systemClock } from '../../time/clock';
import { type Charge, Meter, type Owner } from '../meter';
import { type Answer, Call, type Watcher } from './call';
import type { Driver, Operation } from './driver';

const TICK_MS = 10;
/** A longer gap between ticks is this process being busy, not the store being silent. */
const LONGEST_TICK_MS = 20;
const PROBE_EVERY_MS = 200;
/** The first answer also waits for a connection. By default a caller still hears within 250 ms. */
const FIRST_ANSWER_DEADLINES = 1.7;

/** Watches one lane: gives up on it when it falls silent or fails, and probes until it is back. */
export class Breaker implements Watcher {
  isOpen = false;
  private readonly pending = new LinkedList<Call>();
  private watching = false;
  private heard = false;
  private everHeard = false;
  private progress: number | undefined;

  constructor(
    private readonly driver: Driver,
    readonly lane: number,
    private readonly deadlineMs: number,
    /** Called with the cause of each failure, and without one when it closes. */
    private readonly onChange: (cause?: Error) => void,
  ) {}

  /** Calls back exactly once, and never long after the store goes silent. */
  send(
    kind: Operation['kind'],
    charges: readonly Charge[],
    lease: string,
    stamp: number,
    onAnswer: (answer: Answer) => void,
  ): void {
    const call = new Call(this, kind, charges, lease, stamp, onAnswer);
    if (this.pending.size === 0) this.heard = true;
    this.pending.add(call);
    if (!this.watching) this.watch(0);
    this.driver.run(call);
  }

  onSettled(call: Call, error: Error | undefined): void {
    this.pending.remove(call);
    if (error) this.open(error, call);
    else this.heard = this.everHeard = true;
  }

  /** Any answer ends the silence, so a long backlog that keeps moving is no outage. */
  private watch(silentMs: number): void {
    this.watching = true;
    const startedAt = performance.now();
    setTimeout(() => {
      this.watching = false;
      const { pending } = this;
      if (pending.size === 0) return;
      const tickMs = Math.min(performance.now() - startedAt, LONGEST_TICK_MS);
      const progress = this.driver.progress?.(this.lane);
      const silence = this.heard || progress !== this.progress ? 0 : silentMs + tickMs;
      this.progress = progress;
      this.heard = false;
      const patienceMs = this.everHeard
        ? this.deadlineMs
        : Math.round(FIRST_ANSWER_DEADLINES * this.deadlineMs);
      if (silence < patienceMs) return this.watch(silence);
      const error = new Error(`no answer for ${patienceMs} ms`);
      while (pending.oldest) pending.oldest.reject(error);
    }, TICK_MS);
  }

  private open(cause: Error, failed: Operation): void {
    if (!this.isOpen) {
      this.isOpen = true;
      // A store may take charges and yet refuse the commands that free or renew a slot.
      const alsoNeeded = failed.kind === 'refund' || failed.kind === 'renew' ? [failed.kind] : [];
      void this.probeUntilBack(['take', ...alsoNeeded], failed.charges.map(probeFor));
    }
    this.onChange(cause);
  }

  /** A probe has the same deadline as any call, so a store that is merely slow does not flap. */
  private async probeUntilBack(kinds: Operation['kind'][], charges: Charge[]): Promise<void> {
    const probe = (kind: Operation['kind']): Promise<Answer> =>
      new Promise((resolve) => this.send(kind, charges, 'probe', 0, resolve));
    while (this.isOpen) {
      await new Promise<void>((resolve) =>
        startBackgroundTimer(systemClock, resolve, PROBE_EVERY_MS),
      );
      this.isOpen = (await Promise.all(kinds.map(probe))).includes(undefined);
    }
    this.onChange();
  }
}

const PROBER: Owner = { name: '\0probe', onStoreFailure: 'local', onFreed: () => {} };

/**
 * A real charge of the kind that failed, on state of its own that lasts 1 ms. A ping would
 * succeed on a store that is full, read-only or denied one command.
 */
function probeFor({ meter, key }: Charge, index: number): Charge {
  const roomy = { limit: 1e9, burst: 1e9, per: 1, lease: 1 };
  const rule = meter.isBlock
    ? ({ algorithm: 'fixed-window', align: 'clock' } as const)
    : meter.rule;
  return { meter: new Meter(PROBER, { ...rule, ...roomy }, `${meter.id}.${index}`), key, cost: 1 };
}
