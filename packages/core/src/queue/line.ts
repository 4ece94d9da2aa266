import { LinkedList } from '../linked-list';
import type { Owner } from '../store/meter';
import { asIs, giveBack, type Reading, refuses } from '../store/reading';
import type { Store } from '../store/store';
import { decisionOf } from '../store/verdict';
import { startTimer } from '../time/clock';
import { Obstacle } from './obstacle';
import type { QueueSettings } from './options';
import type { Waiter } from './waiter';

// Another process, or another limiter of the same name, can free quota without telling this line.
const SHARED_POLL_MS = 1000;
const SLOT_POLL_MS = { shared: 25, memory: 100 };
/** Each line adds this to the time between polls for a slot, so that many do not swamp the store. */
const SLOT_POLL_MS_PER_LINE = 0.5;

/** What a line needs from the queue that it is part of. */
export interface LineHost {
  readonly owner: Owner;
  readonly store: Store;
  readonly settings: QueueSettings;
  readonly lineCount: number;
  /** Whether the queue as a whole holds more than it may. */
  isOverfull(): boolean;
  onLeave(line: Line): void;
}

/**
 * The calls that wait on one key. It tries them in order until the store refuses one, then sleeps
 * until that one could pass. The store stays the only judge, so any limit and store will do.
 */
export class Line {
  readonly waiters = new LinkedList<Waiter>();
  /** What they ask for in all. */
  private cost = 0;
  /** What holds up the front call. There is none while the store is being asked. */
  private obstacle: Obstacle | undefined;
  /** The store's last refusal, even if it was not worth waiting out. */
  private lastRefusal: Obstacle | undefined;
  /** What the line's own limits last had left, and so is worth asking for in one round trip. */
  private room = 0;
  private serving = false;
  private wokenWhileServing = false;
  private cancelTimer: (() => void) | undefined;

  constructor(
    readonly key: string,
    private readonly host: LineHost,
  ) {}

  join(waiter: Waiter): void {
    this.waiters.add(waiter);
    this.cost += waiter.cost;
    if (this.serving) return;
    if (this.obstacle && !this.host.settings.newestFirst) this.vetNewcomers(this.obstacle);
    else this.wake();
  }

  leave(waiter: Waiter): void {
    this.waiters.remove(waiter);
    this.cost -= waiter.cost;
    waiter.gone = true;
    this.host.onLeave(this);
  }

  wake(): void {
    if (this.serving) this.wokenWhileServing = true;
    else void this.serve();
  }

  /** Whether the store has yet to say if those in line can pass, so a newcomer could overtake. */
  get isUndecided(): boolean {
    return this.obstacle === undefined && !this.host.settings.newestFirst;
  }

  /** The refusal for a call that would overtake those who wait, if it would. */
  refusalBehind(cost: number): Reading | undefined {
    const { obstacle, host } = this;
    if (host.settings.newestFirst || cost === 0) return undefined;
    return obstacle?.refusal(obstacle.soonest(this.cost, cost), host.store.clock.now());
  }

  /** In memory this never awaits, so one `advance` of a manual clock admits each waiter on time. */
  private async serve(): Promise<void> {
    this.cancelTimer?.();
    this.serving = true;
    while (this.waiters.size > 0) {
      this.wokenWhileServing = false;
      this.obstacle = undefined;
      const askedAt = this.host.store.clock.now();
      const round = this.nextRound(askedAt);
      const pending = round.map(({ charges }) => this.host.store.decide(charges, true, asIs));
      const answers = this.host.store.shared
        ? await Promise.all(pending)
        : (pending as Reading[][]);
      const obstacle = round
        .map((waiter, index) => this.answer(waiter, answers[index] as Reading[], askedAt))
        .find(Boolean);
      this.obstacle = obstacle;
      if (obstacle === undefined) continue;
      this.room = 0;
      if (this.host.settings.newestFirst) this.shedOldest(obstacle);
      else this.vetNewcomers(obstacle);
      if (!this.wokenWhileServing && this.sleep(obstacle, askedAt)) break;
    }
    this.serving = false;
  }

  /**
   * The calls to ask about in one round trip: any at the front that will not wait, the first that
   * would, and those after it that should fit as well.
   */
  private nextRound(now: number): Waiter[] {
    const { newestFirst } = this.host.settings;
    const round: Waiter[] = [];
    let { room } = this;
    let isHeldUp = false;
    let waiter = newestFirst ? this.waiters.newest : this.waiters.oldest;
    while (waiter && (!isHeldUp || waiter.cost <= room)) {
      round.push(waiter);
      room -= waiter.cost;
      isHeldUp ||= wouldWait(waiter, this.lastRefusal, now);
      waiter = newestFirst ? waiter.older : waiter.newer;
    }
    return round;
  }

  /** Passes the store's answer on, unless it is a refusal worth waiting out. */
  private answer(waiter: Waiter, readings: Reading[], askedAt: number): Obstacle | undefined {
    if (waiter.gone) return void giveBack(readings);
    const refusals = readings.filter(refuses);
    // Waiting for a limit of the caller's own would hold up everyone else in a shared line.
    const isOwn = ({ meter, key }: Reading): boolean =>
      meter.owner === this.host.owner && key === this.key;
    const isWaitable = (reading: Reading): boolean =>
      isOwn(reading) && reading.reason !== 'store-failure';
    if (refusals.length > 0 && refusals.every(isWaitable)) {
      this.lastRefusal = new Obstacle(readings.filter(isOwn), askedAt);
      if (wouldWait(waiter, this.lastRefusal, askedAt)) return this.lastRefusal;
    }
    const own = readings.filter((reading) => isOwn(reading) && !reading.meter.isBlock);
    this.room = own.some(refuses) ? 0 : Math.min(...own.map(({ remaining }) => remaining));
    this.dismiss(waiter, decisionOf(readings));
    return undefined;
  }

  /** Refuses those who joined since the last look and have no place or no chance. */
  private vetNewcomers(obstacle: Obstacle): void {
    const { waiters, host } = this;
    const now = host.store.clock.now();
    let place = waiters.size;
    let ahead = this.cost;
    const newcomers: Waiter[] = [];
    for (let waiter = waiters.newest; waiter && !waiter.vetted; waiter = waiter.older) {
      newcomers.push(waiter);
      place--;
      ahead -= waiter.cost;
    }
    for (const waiter of newcomers.toReversed()) {
      const soonest = obstacle.soonest(ahead, waiter.cost);
      waiter.vetted = place < host.settings.size && isInTime(waiter, soonest);
      if (waiter.vetted) {
        place++;
        ahead += waiter.cost;
      } else this.dismiss(waiter, obstacle.refusal(soonest, now));
    }
    for (const waiter of newcomers) {
      if (!waiter.gone && host.isOverfull()) this.refuse(waiter, obstacle, now);
    }
  }

  private shedOldest(obstacle: Obstacle): void {
    const { waiters, host } = this;
    const now = host.store.clock.now();
    for (let waiter = waiters.oldest; waiter; waiter = waiters.oldest) {
      const hasPlace = waiters.size <= host.settings.size && !host.isOverfull();
      if (hasPlace && isInTime(waiter, Math.max(now + 1, obstacle.clearsAt))) return;
      this.refuse(waiter, obstacle, now);
    }
  }

  /** False if there is nothing left to sleep for. */
  private sleep({ waitsForSlot, clearsAt }: Obstacle, askedAt: number): boolean {
    const { oldest } = this.waiters;
    if (oldest === undefined) return false;
    const { clock, shared } = this.host.store;
    let wakeAt = shared ? Math.min(clearsAt, askedAt + SHARED_POLL_MS) : clearsAt;
    if (waitsForSlot) wakeAt = askedAt + this.slotPollMs();
    const ms = Math.min(wakeAt, oldest.giveUpAt) - clock.now();
    if (ms > 0) this.cancelTimer = startTimer(clock, () => this.wake(), ms);
    return ms > 0;
  }

  private slotPollMs(): number {
    const { store, lineCount } = this.host;
    const crowdedMs = Math.min(Math.ceil(lineCount * SLOT_POLL_MS_PER_LINE), SHARED_POLL_MS);
    return Math.max(SLOT_POLL_MS[store.shared ? 'shared' : 'memory'], crowdedMs);
  }

  private refuse(waiter: Waiter, obstacle: Obstacle, now: number): void {
    const soonest = obstacle.soonest(this.cost - waiter.cost, waiter.cost);
    this.dismiss(waiter, obstacle.refusal(soonest, now));
  }

  private dismiss(waiter: Waiter, decision: Reading): void {
    this.leave(waiter);
    waiter.resolve(decision);
  }
}

/** A refusal says nothing about a call that asks for less. */
function wouldWait(waiter: Waiter, refusal: Obstacle | undefined, now: number): boolean {
  if (now >= waiter.giveUpAt) return false;
  return (
    !refusal || waiter.cost < refusal.cost || isInTime(waiter, refusal.soonest(0, waiter.cost))
  );
}

function isInTime(waiter: Waiter, time: number): boolean {
  return Number.isFinite(time) && time <= waiter.giveUpAt;
}
