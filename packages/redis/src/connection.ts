import slotOf from 'cluster-key-slot';
import { type Cluster, Command, type Redis } from 'ioredis';
import { type Request, STALE } from './request';
import { SCRIPT, SCRIPT_SHA } from './script';

/** An ioredis client for a single server, Sentinel or Cluster. */
export type RedisClient = Redis | Cluster;

const CLOSED = 'Connection is closed.';

/** One per client, however many stores use it, so that its listeners do not add up. */
const connections = new WeakMap<RedisClient, Connection>();

/**
 * Runs the script at most once a call. ioredis would hold a command while offline and send it
 * again after a reconnect; this sends only when the client is ready, and disarms any repeat.
 */
export class Connection {
  /** Not a Set, whose discarded tables would carry every finished batch through garbage collection. */
  private readonly unanswered: ((cause: Error) => void)[] = [];
  private readonly waitingForReady = new Set<() => void>();
  private dueAfterTurn: (() => void)[] = [];
  /** Why the client is not ready, if it has said. */
  private fault: Error | undefined;

  static of(client: RedisClient): Connection {
    const connection = connections.get(client) ?? new Connection(client);
    connections.set(client, connection);
    return connection;
  }

  private constructor(private readonly client: RedisClient) {
    const events: NodeJS.EventEmitter = client;
    events.on('ready', () => this.notify(undefined));
    events.on('end', () => this.notify(this.fault));
    // A Cluster's own error says only that no node answered.
    events.on('error', (error) => this.notify(error.lastNodeError ?? error));
    if (!client.isCluster) {
      events.on('close', () => {
        for (const giveUp of [...this.unanswered]) giveUp(new Error('the connection was lost'));
      });
    }
  }

  /** True when ready, the cause if known to be failing, and false while it is worth waiting. */
  readiness(): boolean | Error {
    const { status } = this.client;
    if (status === 'ready') return true;
    if (status === 'wait') this.client.connect().catch(() => {});
    return this.fault ?? (status === 'end' && new Error(CLOSED));
  }

  /** Calls back when this turn of the event loop is over. What the callbacks send goes in one write a node. */
  afterThisTurn(callback: () => void): void {
    if (this.dueAfterTurn.push(callback) === 1) setImmediate(this.endTurn);
  }

  private readonly endTurn = (): void => {
    const callbacks = this.dueAfterTurn;
    this.dueAfterTurn = [];
    const nodes = this.client.isCluster ? (this.client as Cluster).nodes() : [];
    const sockets = nodes.map(({ stream }) => stream);
    for (const socket of sockets) socket?.cork();
    for (const callback of callbacks) callback();
    for (const socket of sockets) socket?.uncork();
  };

  /** Calls back once, when `readiness` may have changed. */
  onceChanged(callback: () => void): void {
    this.waitingForReady.add(callback);
  }

  /** How much the server has sent, to anyone on this client. On Cluster, the one that has `key`. */
  bytesRead(key: string): number {
    if (!this.client.isCluster) return (this.client as Redis).stream?.bytesRead ?? 0;
    const cluster = this.client as Cluster;
    const owner = cluster.slots[slotOf(key)]?.[0];
    const node = cluster.nodes().find(({ options }) => `${options.host}:${options.port}` === owner);
    return node?.stream?.bytesRead ?? 0;
  }

  /** A Cluster client learns of a failover from errors, and a frozen shard sends none. */
  suspectTopology(): void {
    if (this.client.isCluster) (this.client as Cluster).refreshSlotsCache();
  }

  /** Calls back once, with the script's reply or the error. */
  run(
    { keys, json }: Request,
    withScript: boolean,
    onResult: (result: (number | string)[] | Error) => void,
  ): void {
    let command: Command;
    const finish = (result: (number | string)[] | Error): void => {
      const index = this.unanswered.indexOf(giveUp);
      if (index === -1) return;
      this.unanswered.splice(index, 1);
      onResult(result);
    };
    const giveUp = (cause: Error): void => {
      // Redis may have run it already. Sent again, it is now stale.
      command.args[command.args.length - 1] = STALE;
      finish(cause);
    };
    const send = (name: 'evalsha' | 'eval', script: string): void => {
      // Given afterwards, the arguments are spared a conversion that strings do not need.
      command = new Command(name);
      // V8 would come to make a literal here in the old generation, where it keeps its keys alive.
      command.args = [script, `${keys.length}`].concat(keys, json);
      command.promise.then(finish, (error: Error) => {
        const isUnknown = error.message.startsWith('NOSCRIPT') && this.unanswered.includes(giveUp);
        if (isUnknown) send('eval', SCRIPT);
        else finish(error);
      });
      this.client.sendCommand(command);
      if (this.client.isCluster) forestallRetries(command, finish, giveUp);
    };
    this.unanswered.push(giveUp);
    if (withScript) send('eval', SCRIPT);
    else send('evalsha', SCRIPT_SHA);
  }

  private notify(fault: Error | undefined): void {
    this.fault = fault;
    const callbacks = [...this.waitingForReady];
    this.waitingForReady.clear();
    for (const callback of callbacks) callback();
  }
}

/**
 * Cluster hides these errors and tries again 100 ms later, which is the whole deadline. It still
 * gets to see a lost node, since that is what makes it look for the new one.
 */
function forestallRetries(
  command: Command,
  fail: (error: Error) => void,
  giveUp: (error: Error) => void,
): void {
  const retryOrReject = command.reject;
  command.reject = (error) => {
    if (isResharding(error)) return fail(error);
    if (error.message === CLOSED || error.message.startsWith('CLUSTERDOWN')) giveUp(error);
    retryOrReject.call(command, error);
  };
}

/** While a slot moves, Redis refuses a script whose keys are not all on one side. */
export const isResharding = (error: Error): boolean => error.message.startsWith('TRYAGAIN');
