import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { cpuMicros, expectThat } from './load';
import { median } from './race';

const CONNECTIONS = 64;
const ROUND_MS = 1500;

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
  const differences: number[] = [];
  for (const start = performance.now(); performance.now() - start < ROUND_MS; ) {
    differences.push((await burst(limited, nextKey)) - (await burst(bare, nextKey)));
  }
  for (const socket of [...bare, ...limited]) socket.destroy();
  return median(differences) / (2 * CONNECTIONS);
}
