import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { cpuMicros, expectThat } from './load';

const CONNECTIONS = 64;
const ROUND_MS = 600;

/** The CPU time of one request on each of the sockets, twice over. */
async function burst(sockets: Socket[], nextKey: () => string): Promise<number> {
  const before = cpuMicros();
  const call = async (socket: Socket): Promise<void> => {
    socket.write(`GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nX-API-Key: ${nextKey()}\r\n\r\n`);
    const [response] = await once(socket, 'data');
    expectThat(String(response).startsWith('HTTP/1.1 200'));
  };
  await Promise.all(sockets.map((socket) => call(socket).then(() => call(socket))));
  return cpuMicros() - before;
}

/**
 * How many more microseconds of CPU a request takes on one of this process's servers than on
 * another. The machine's speed drifts by more than that within a second, so they take short turns.
 */
export async function addedCpu(
  barePort: number,
  limitedPort: number,
  nextKey: () => string,
): Promise<number> {
  const open = (port: number): Socket[] =>
    Array.from({ length: CONNECTIONS }, () => connect(port, '127.0.0.1'));
  const [bare, limited] = [open(barePort), open(limitedPort)];
  await burst([...bare, ...limited], nextKey);
  let added = 0;
  let pairs = 0;
  for (const start = performance.now(); performance.now() - start < ROUND_MS; pairs++) {
    // In a fixed order, garbage collection can fall into step with one of the two.
    for (const sockets of Math.random() < 0.5 ? [bare, limited] : [limited, bare]) {
      added += (await burst(sockets, nextKey)) * (sockets === limited ? 1 : -1);
    }
  }
  for (const socket of [...bare, ...limited]) socket.destroy();
  return added / (pairs * 2 * CONNECTIONS);
}
