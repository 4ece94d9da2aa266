import { startBackgroundTimer, systemClock } from '../../time/clock';
import { type Charge, Meter, type Owner } from '../meter';
import type { Driver, Operation, Outcome } from './driver';

const TICK_MS = 10;
/** A longer gap between ticks is this process being busy, not the store being silent. */
const LONGEST_TICK_MS = 20;
const PROBE_EVERY_MS = 200;

/** What the store said, or nothing if it failed. */
export type Answer = Outcome | 'split' | undefined;

/** Watches one lane: gives up on it when it falls silent or fails, and probes until it is back. */
export class Breaker {
  isOpen = false;
  private readonly pending = new Map<Operation, (answer: Answer) => void>();
  private watching = false;
  private heard = false;
  private everHeard = false;
  private progress: number | undefined;

  constructor(
    private readonly driver: Driver,
    private readonly lane: number,
    private readonly deadlineMs: number,
    /** Called with the cause of each failure, and without one when it closes. */
    private readonly onChange: (cause?: Error) => void,
  ) {}

  /** Calls back exactly once: at once if it is open, and never long after the store goes silent. */
  run(operation: Operation, onAnswer: (answer: Answer) => void): void {
    if (this.isOpen) onAnswer(undefined);
    else this.send(operation, onAnswer);
  }

  private send(operation: Operation, onAnswer: (answer: Answer) => void): void {
    if (this.pending.size === 0) this.heard = true;
    this.pending.set(operation, onAnswer);
    if (!this.watching) this.watch(0);
    this.driver.run(operation).then(
      (outcome) => {
        if (!this.pending.delete(operation)) return;
        this.heard = this.everHeard = true;
        onAnswer(outcome);
      },
      (error: Error) => {
        if (!this.pending.delete(operation)) return;
        this.open(error, operation);
        onAnswer(undefined);
      },
    );
  }

  /** Any answer ends the silence, so a long backlog that keeps moving is no outage. */
  private watch(silentMs: number): void {
    this.watching = true;
    const startedAt = performance.now();
    setTimeout(() => {
      this.watching = false;
      const [oldest] = this.pending.keys();
      if (oldest === undefined) return;
      const tickMs = Math.min(performance.now() - startedAt, LONGEST_TICK_MS);
      const progress = this.driver.progress?.(this.lane);
      const silence = this.heard || progress !== this.progress ? 0 : silentMs + tickMs;
      this.progress = progress;
      this.heard = false;
      // The first answer also waits for a connection and its handshake.
      const patienceMs = this.everHeard ? this.deadlineMs : 2 * this.deadlineMs;
      if (silence < patienceMs) return this.watch(silence);
      this.open(new Error(`no answer for ${patienceMs} ms`), oldest);
      this.abandonAll();
    }, TICK_MS);
  }

  private abandonAll(): void {
    const abandoned = [...this.pending];
    this.pending.clear();
    for (const [operation, onAnswer] of abandoned) {
      operation.abandoned = true;
      onAnswer(undefined);
    }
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
    const { lane } = this;
    const probe = (kind: Operation['kind']): Promise<Answer> =>
      new Promise((resolve) =>
        this.send({ kind, charges, lane, lease: 'probe', stamp: 0, abandoned: false }, resolve),
      );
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
