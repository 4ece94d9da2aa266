import type { Clock, Operation, Outcome } from '@rl/core';
import { type Connection, isResharding } from './connection';
import type { KeyNames } from './keys';
import { Reply } from './reply';
import { encodeBatch } from './request';

/** Small enough that Redis works on one batch while this process prepares the next. */
const BATCH_CALLS = 32;
/** Lua can unpack 8,000 values, and one call has at most about 2,000 keys. */
const BATCH_KEYS = 1000;

interface Call {
  operation: Operation;
  /** The time to decide at, if it is not Redis's own. */
  time: number | undefined;
  resolve(outcome: Outcome | 'split'): void;
  reject(error: Error): void;
}

export interface LaneContext {
  connection: Connection;
  keyNames: KeyNames;
  deadlineMs: number;
  clock: Clock | undefined;
}

/** Gathers the calls of one turn of the event loop, for one slot, into script calls. */
export class Lane {
  private calls: Call[] = [];
  private flushScheduled = false;
  private inFlight = 0;
  private silentSince = 0;
  private lastSent: Operation | undefined;
  /** Redis's clock minus `performance.now()`, never too low once Redis has answered. */
  private clockOffset = Date.now() - performance.now();

  constructor(private readonly context: LaneContext) {}

  run(operation: Operation): Promise<Outcome | 'split'> {
    return new Promise((resolve, reject) => {
      const time = this.context.clock?.now();
      if (this.calls.push({ operation, time, resolve, reject }) % BATCH_CALLS === 0) this.flush();
      else if (!this.flushScheduled) {
        this.flushScheduled = true;
        setImmediate(this.flushOnSchedule);
      }
    });
  }

  private readonly flushOnSchedule = (): void => {
    this.flushScheduled = false;
    // Done once a turn, so that calls answered without Redis do not collect while it is away.
    this.calls = this.calls.filter(({ operation }) => !operation.abandoned);
    this.flush();
  };

  private flush(): void {
    const { calls } = this;
    if (calls.length === 0) return;
    const readiness = this.context.connection.readiness();
    if (readiness === false) {
      this.context.connection.onceChanged(this.flushOnSchedule);
      return;
    }
    this.calls = [];
    if (readiness !== true) {
      for (const call of calls) call.reject(readiness);
      return;
    }
    let batch: Call[] = [];
    let keyCount = 0;
    for (const call of calls) {
      if (call.operation.abandoned) continue;
      const isFull = batch.length === BATCH_CALLS || keyCount >= BATCH_KEYS;
      if (isFull || (batch[0] && batch[0].time !== call.time)) {
        this.send(batch);
        batch = [];
        keyCount = 0;
      }
      batch.push(call);
      keyCount += call.operation.charges.length;
    }
    this.send(batch);
  }

  private send(batch: Call[]): void {
    if (batch.length === 0) return;
    const { connection, keyNames, deadlineMs } = this.context;
    const operations = batch.map(({ operation }) => operation);
    const keys: string[] = [];
    for (const { charges, lane } of operations) {
      for (const charge of charges) keys.push(keyNames.of(charge, lane));
    }
    // Sending the script itself first spares a burst from being refused batch by batch.
    const withScript = this.lastSent === undefined;
    if (this.lastSent?.abandoned) connection.suspectTopology();
    this.lastSent = operations[0];

    // Callers are answered without Redis once it has been silent for the deadline. Whatever is
    // then still in a frozen server's buffer must not land afterwards.
    const sentAt = performance.now();
    if (this.inFlight++ === 0) this.silentSince = sentAt;
    const staleAfter = Math.ceil(this.silentSince + this.clockOffset + deadlineMs);
    connection.run(keys, staleAfter, encodeBatch(operations, batch[0]?.time), withScript).then(
      (numbers) => {
        const reply = new Reply(numbers);
        this.inFlight--;
        this.silentSince = performance.now();
        this.clockOffset = reply.redisTime - sentAt;
        if (reply.isStale) {
          // Calls that are still awaited were only behind a backlog, or the clocks differ.
          this.send(batch.filter(({ operation }) => !operation.abandoned));
        } else for (const call of batch) call.resolve(reply.outcomeOf(call.operation));
      },
      (error: Error) => {
        this.inFlight--;
        for (const call of batch) {
          if (!isResharding(error)) call.reject(error);
          else if (call.operation.charges.length > 1) call.resolve('split');
          else if (!call.operation.abandoned) this.send([call]);
        }
      },
    );
  }
}
