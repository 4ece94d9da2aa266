import type { LimitOf } from '../../limits/types';
import { type Clock, startBackgroundTimer } from '../../time/clock';
import type { Charge, Meter } from '../meter';

/** Slots that this process holds, or may hold, in a shared store. */
export interface Lease {
  readonly id: string;
  readonly charge: Charge;
}

/** Keeps held slots alive, and makes sure that released ones are freed even across an outage. */
export class Leases {
  /** Held leases by their length, each group with one timer. */
  private readonly held = new Map<number, Set<Lease>>();
  private readonly unreleased = new Set<Lease>();
  private readonly idPrefix = crypto.randomUUID().slice(-12);
  private count = 0;

  constructor(
    private readonly clock: Clock,
    /** Resolves with whether the store confirmed it. */
    private readonly send: (kind: 'renew' | 'refund', lease: Lease) => Promise<boolean>,
  ) {}

  newId(): string {
    return this.idPrefix + (this.count++).toString(36);
  }

  hold(lease: Lease): void {
    const ms = lengthOf(lease);
    const group = this.held.get(ms);
    if (group) group.add(lease);
    else this.renewLater(ms, new Set([lease]));
  }

  async release(lease: Lease): Promise<void> {
    this.held.get(lengthOf(lease))?.delete(lease);
    // Listed before it is sent, so that a lane which recovers meanwhile does not miss it.
    this.unreleased.add(lease);
    if (await this.send('refund', lease)) this.unreleased.delete(lease);
  }

  /** Stops renewing a key's slots, which would undo its reset. */
  forget({ id, owner }: Meter, key: string): void {
    for (const group of this.held.values()) {
      for (const lease of group) {
        const { meter, key: heldKey } = lease.charge;
        if (heldKey === key && meter.id === id && meter.owner.name === owner.name)
          group.delete(lease);
      }
    }
  }

  /** After an outage, which may have emptied the store or swallowed releases. */
  restore(): void {
    for (const lease of this.unreleased) void this.release(lease);
    for (const group of this.held.values()) this.renew(group);
  }

  private renewLater(ms: number, group: Set<Lease>): void {
    this.held.set(ms, group);
    const onTime = (): void => {
      this.renew(group);
      if (group.size > 0) this.renewLater(ms, group);
      else this.held.delete(ms);
    };
    startBackgroundTimer(this.clock, onTime, Math.floor(ms / 3));
  }

  private renew(group: Set<Lease>): void {
    for (const lease of group) {
      // A renewal puts a lost lease back, so one that crossed with its release is undone.
      void this.send('renew', lease).then(() =>
        group.has(lease) ? undefined : this.release(lease),
      );
    }
  }
}

const lengthOf = ({ charge }: Lease): number => (charge.meter.rule as LimitOf<'concurrency'>).lease;
