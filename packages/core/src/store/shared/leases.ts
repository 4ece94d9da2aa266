import type { LimitOf } from '../../limits/types';
import { type Linked, LinkedList } from '../../linked-list';
import { type Clock, startBackgroundTimer } from '../../time/clock';
import type { Charge, Meter } from '../meter';
import type { Lender } from '../reading';

/** Slots that this process holds, or may hold, in a shared store. */
interface Slots {
  readonly id: string;
  readonly charge: Charge;
}

/** Sends a change, and calls back with whether the store confirmed it: at once, in an outage. */
type Send = (kind: 'renew' | 'refund', slots: Slots, done: (confirmed: boolean) => void) => void;

/** Thousands in one turn of the event loop would hold up every request. */
const RENEWALS_AT_ONCE = 500;

/** Slots that the store granted, which are renewed until they are given back. */
class Lease implements Slots, Lender, Linked<Lease> {
  /** While it is held, the list of all held leases of its length. */
  group: LinkedList<Lease> | undefined = undefined;
  older: Lease | undefined = undefined;
  newer: Lease | undefined = undefined;

  constructor(
    private readonly leases: Leases,
    readonly id: string,
    readonly charge: Charge,
  ) {}

  stopRenewing(): void {
    this.group?.remove(this);
    this.group = undefined;
  }

  giveBack(): Promise<void> {
    this.stopRenewing();
    return new Promise((resolve) => {
      this.leases.release(this, () => {
        this.charge.meter.owner.onFreed(this.charge.key);
        resolve();
      });
    });
  }
}

/** Keeps held slots alive, and makes sure that released ones are freed even across an outage. */
export class Leases {
  /** Held leases by their length, each group with one timer. */
  private readonly held = new Map<number, LinkedList<Lease>>();
  private readonly unreleased: Slots[] = [];
  private readonly idPrefix = crypto.randomUUID().slice(-12);
  private count = 0;

  constructor(
    private readonly clock: Clock,
    private readonly send: Send,
  ) {}

  newId(): string {
    return this.idPrefix + this.count++;
  }

  hold(id: string, charge: Charge): Lender {
    const lease = new Lease(this, id, charge);
    const ms = (charge.meter.rule as LimitOf<'concurrency'>).lease;
    lease.group = this.held.get(ms) ?? this.renewLater(ms, new LinkedList());
    lease.group.add(lease);
    return lease;
  }

  /** Calls back once the store has freed the slots, or has failed and will be told later. */
  release(slots: Slots, done?: () => void): void {
    this.send('refund', slots, (confirmed) => {
      if (!confirmed) this.unreleased.push(slots);
      done?.();
    });
  }

  /** Stops renewing a key's slots, which would undo its reset. */
  forget({ id, owner }: Meter, key: string): void {
    for (const group of this.held.values()) {
      for (const lease of group.toArray()) {
        const { meter, key: heldKey } = lease.charge;
        if (heldKey === key && meter.id === id && meter.owner.name === owner.name)
          lease.stopRenewing();
      }
    }
  }

  /** After an outage, which may have emptied the store or swallowed releases. */
  restore(): void {
    for (const slots of this.unreleased.splice(0)) this.release(slots);
    for (const group of this.held.values()) void this.renewAll(group);
  }

  private renewLater(ms: number, group: LinkedList<Lease>): LinkedList<Lease> {
    this.held.set(ms, group);
    const onTime = (): void => {
      void this.renewAll(group);
      if (group.size > 0) this.renewLater(ms, group);
      else this.held.delete(ms);
    };
    startBackgroundTimer(this.clock, onTime, Math.floor(ms / 3));
    return group;
  }

  private async renewAll(group: LinkedList<Lease>): Promise<void> {
    const due = group.toArray();
    for (let start = 0; start < due.length; start += RENEWALS_AT_ONCE) {
      const stillHeld = due.slice(start, start + RENEWALS_AT_ONCE).filter((lease) => lease.group);
      await Promise.all(stillHeld.map((lease) => this.renew(lease)));
    }
  }

  private async renew(lease: Lease): Promise<void> {
    await new Promise((resolve) => this.send('renew', lease, resolve));
    // A renewal puts a lost lease back, so one that crossed with its release is undone.
    if (!lease.group) this.release(lease);
  }
}
