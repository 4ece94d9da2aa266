import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import which from 'which';

/** A port that nothing listens on. */
export const freePort = (): Promise<number> => getPort({ host: '127.0.0.1' });

/** The full path of the first of these programs that is installed. */
export function findProgram(...names: string[]): string {
  // Debian keeps nginx outside an ordinary user's PATH.
  const path = `${process.env.PATH}${delimiter}/usr/sbin`;
  const found = names.map((name) => which.sync(name, { path, nothrow: true })).find(Boolean);
  if (!found)
    throw new Error(`${names[0]} is missing. Run: sh .ci/install-programs.sh ${names[0]}`);
  return found;
}

/** A new temporary folder, and the way to delete it. */
export async function scratchFolder(): Promise<{ path: string; remove(): Promise<void> }> {
  const path = await mkdtemp(join(tmpdir(), 'rl-'));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

/** A program that listens on a loopback port. */
export interface Listener {
  process: ChildProcess;
  /** Resolves once the program has exited. */
  stop(): Promise<void>;
}

interface ListenerOptions {
  port: number;
  /** What it prints once it is ready, if accepting a connection is no proof of that. */
  readyText?: string;
  stopSignal?: NodeJS.Signals;
  env?: NodeJS.ProcessEnv;
}

/** Starts a program and resolves once it accepts connections. It ends when this process does. */
export async function startListener(
  program: string,
  args: string[],
  options: ListenerOptions,
): Promise<Listener> {
  const { port, readyText = '', stopSignal = 'SIGTERM', env } = options;
  const child = spawn(program, args, { stdio: 'pipe', env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output = (output + text).slice(-4000);
    });
  }
  const kill = (): boolean => child.kill(stopSignal);
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const stop = async (): Promise<void> => {
    kill();
    await exited;
  };

  const giveUpAt = Date.now() + 20_000;
  while (!(output.includes(readyText) && (await accepts(port)))) {
    if (child.exitCode !== null || Date.now() > giveUpAt) {
      await stop();
      throw new Error(`${program} did not listen on port ${port}:\n${output}`);
    }
    await sleep(10);
  }
  return { process: child, stop };
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
