import {
  checkChoice,
  checkCount,
  checkOptions,
  checkText,
  InputError,
  invalid,
} from '../input/checks';
import { parseLimit } from '../limits/parse-limit';
import type { Limit } from '../limits/types';
import { Queue } from '../queue/queue';
import type { Decision } from '../store/decision';
import { Memory } from '../store/memory/memory-store';
import {
  blockMeter,
  type Charge,
  limitMeters,
  type Meter,
  type Owner,
  UNNAMED,
} from '../store/meter';
import { giveBack, type Reading } from '../store/reading';
import type { MemoryStore, Store } from '../store/store';
import { decisionOf } from '../store/verdict';
import { type Duration, parseDuration } from '../time/duration';
import type { Limiter, LimiterOptions, MemoryLimiter, TakeOptions, WaitOptions } from './types';

/** Makes a limiter. On a memory store, which is the default, it also has `takeSync`. */
export function createLimiter(options: LimiterOptions & { store?: MemoryStore }): MemoryLimiter;
/** Makes a limiter on any store. */
export function createLimiter(options: LimiterOptions): Limiter;
export function createLimiter(options: LimiterOptions): Limiter {
  return new StoreLimiter(options);
}

// Far above real use; they keep one call's work in the store small.
const MAX_LIMITS = 32;
const MAX_CLAIMS = 64;
const FAILURE_MODES = ['local', 'allow', 'deny'] as const;
const TAKE_OPTIONS = ['cost', 'also', 'onStoreFailure'];
const CLAIM_FIELDS = ['limiter', 'key', 'cost'];
const WAIT_OPTIONS = [...TAKE_OPTIONS, 'signal'];

class StoreLimiter implements MemoryLimiter {
  readonly name: string;
  readonly limits: readonly Limit[];
  readonly store: Store;
  private readonly blocks: Meter;
  private readonly meters: Meter[];
  private readonly queue: Queue;
  /** The store, if it is in memory. */
  private readonly memory: Memory | undefined;

  constructor(options: LimiterOptions) {
    checkOptions('createLimiter', options, ['name', 'limits', 'store', 'onStoreFailure', 'queue']);
    const { name, store = new Memory({}) } = options;
    if (typeof store?.decide !== 'function') {
      throw invalid('store', 'a store such as memoryStore() or redisStore(client)', store);
    }
    if (name === undefined && store.shared) {
      throw invalid('name', 'given with a shared store, so that limiters never collide', name);
    }
    const limits = [options.limits].flat();
    if (limits.length === 0 || limits.length > MAX_LIMITS) {
      throw invalid('limits', `from 1 to ${MAX_LIMITS} limits`, limits.length);
    }
    const owner: Owner = {
      name: name === undefined ? name : checkText('name', name),
      onStoreFailure: checkChoice('onStoreFailure', options.onStoreFailure, FAILURE_MODES),
      onFreed: (key) => this.queue.wake(key),
    };
    this.name = name ?? UNNAMED;
    this.limits = limits.map(parseLimit);
    this.store = store;
    this.blocks = blockMeter(owner);
    this.meters = limitMeters(owner, this.limits);
    this.queue = new Queue(owner, store, options.queue);
    this.memory = store.shared ? undefined : (store as Memory);
  }

  take(key: string, options?: TakeOptions): Promise<Decision> {
    return Promise.resolve(this.decide(key, checkCall(key, options, TAKE_OPTIONS), options, true));
  }

  takeSync(key: string, options?: TakeOptions): Decision {
    if (this.memory === undefined) {
      throw new InputError('takeSync needs a memory store. On a shared store, await take instead');
    }
    return this.decide(key, checkCall(key, options, TAKE_OPTIONS), options, true) as Reading;
  }

  peek(key: string, options?: TakeOptions): Promise<Decision> {
    return Promise.resolve(this.decide(key, checkCall(key, options, TAKE_OPTIONS), options, false));
  }

  wait(key: string, options?: WaitOptions): Promise<Decision> {
    const cost = checkCall(key, options, WAIT_OPTIONS);
    const charges = this.chargesFor(key, cost, options, true);
    const refusal = this.refusalBehindClaims(options);
    return refusal
      ? Promise.resolve(refusal)
      : this.queue.wait(key, cost, charges, options?.signal);
  }

  refund(decision: Decision): Promise<void> {
    // Not `instanceof`: the store may come from the other build of this package.
    const readings = (decision as Reading | undefined)?.all;
    if (!readings) throw invalid('decision', 'what take or wait returned', decision);
    return giveBack(readings);
  }

  reset(key: string): Promise<boolean> {
    checkText('key', key);
    return this.changed(
      key,
      [this.blocks, ...this.meters].map((meter) => this.store.reset(meter, key)),
    );
  }

  block(key: string, duration: Duration): Promise<boolean> {
    const ms = parseDuration(duration, 'duration', 1);
    return this.changed(key, [this.store.block(this.blocks, checkText('key', key), ms)]);
  }

  private async changed(key: string, changes: (boolean | Promise<boolean>)[]): Promise<boolean> {
    const applied = this.memory !== undefined || (await Promise.all(changes)).every(Boolean);
    this.queue.wake(key);
    return applied;
  }

  private decide(
    key: string,
    cost: number,
    options: TakeOptions | undefined,
    commit: boolean,
  ): Reading | Promise<Reading> {
    const { memory, meters, queue } = this;
    // The common call has nothing to coordinate: one limit, nobody blocked and nobody waiting.
    if (
      meters.length === 1 &&
      queue.waiting === 0 &&
      !options?.also &&
      memory?.isEmpty(this.blocks)
    ) {
      return memory.decideOne(meters[0] as Meter, key, cost, commit);
    }
    const charges = this.chargesFor(key, cost, options, false);
    // A call that does not wait must not overtake those that do.
    const refusal = queue.refusalBehind(key, cost) ?? this.refusalBehindClaims(options);
    if (refusal) return refusal;
    const inTurn = commit ? queue.takeInTurn(key, cost, charges) : undefined;
    return inTurn ?? this.store.decide(charges, commit, decisionOf);
  }

  private refusalBehindClaims(options: TakeOptions | undefined): Reading | undefined {
    for (const { limiter, key, cost = 1 } of options?.also ?? []) {
      const refusal = (limiter as StoreLimiter).queue.refusalBehind(key, cost);
      if (refusal) return refusal;
    }
    return undefined;
  }

  private chargesFor(
    key: string,
    cost: number,
    options: TakeOptions | undefined,
    waits: boolean,
  ): Charge[] {
    const charges: Charge[] = [];
    const also = options?.also ?? [];
    if (!(also.length <= MAX_CLAIMS)) throw invalid('also', `a list of up to ${MAX_CLAIMS}`, also);
    for (const claim of also) {
      checkOptions('a claim', claim, CLAIM_FIELDS);
      const limiter = claim.limiter as StoreLimiter;
      if (limiter?.store !== this.store) {
        throw invalid('also', 'claims on limiters that use the same store', claim.limiter);
      }
      const claimed = checkCount('cost', claim.cost ?? 1);
      limiter.addCharges(charges, checkText('key', claim.key), claimed, waits);
    }
    this.addCharges(charges, key, cost, waits);
    const onStoreFailure = options?.onStoreFailure;
    return onStoreFailure ? charges.map((charge) => ({ ...charge, onStoreFailure })) : charges;
  }

  private addCharges(charges: Charge[], key: string, cost: number, waits: boolean): void {
    const { owner } = this.blocks;
    for (const { meter, key: charged } of charges) {
      const sameState = meter.owner === owner || (owner.name && meter.owner.name === owner.name);
      if (sameState && charged === key) {
        throw new InputError(`also charges one key of limiter "${this.name}" twice`, 'also');
      }
    }
    // With nobody blocked there is nothing to look up, but that may change during a wait.
    if (waits || !this.memory?.isEmpty(this.blocks))
      charges.push({ meter: this.blocks, key, cost: 1 });
    for (const meter of this.meters) charges.push({ meter, key, cost });
  }
}

/** Checks a call's arguments, and returns its cost. */
function checkCall(key: string, options: TakeOptions | undefined, known: string[]): number {
  checkText('key', key);
  if (options === undefined) return 1;
  checkOptions('the call', options, known);
  checkChoice('onStoreFailure', options.onStoreFailure, FAILURE_MODES);
  return options.cost === undefined ? 1 : checkCount('cost', options.cost);
}
