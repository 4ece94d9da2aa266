import type { Agent } from 'node:http';
import type { Socket } from 'node:net';

type Method<Result> = (...args: unknown[]) => Result;

/**
 * A service may answer an upload early, with a 401 or 413, and hang up. Node would destroy the
 * socket at the failed write, with that answer unread. So such a write passes, and it is the read
 * that reports a connection which closed without one.
 */
export function hearEarlyAnswers(agent: Agent): void {
  const connector = agent as unknown as { createConnection: Method<Socket> };
  const connect = connector.createConnection.bind(agent);
  connector.createConnection = (...options) => {
    const socket = connect(...options);
    for (const name of ['_write', '_writev'] as const) {
      const write = (socket[name] as Method<void>).bind(socket);
      socket[name] = (...args: unknown[]) => {
        const done = args.pop() as (error?: Error) => void;
        write(...args, (error?: NodeJS.ErrnoException) =>
          done(isHangUp(error) ? undefined : error),
        );
      };
    }
    return socket;
  };
}

function isHangUp(error: NodeJS.ErrnoException | undefined): boolean {
  return error?.code === 'EPIPE' || error?.code === 'ECONNRESET';
}
