import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findProgram } from '@rl/testkit';
import { expectThat } from './load';

/** Requests a second from a loopback port, over 64 connections. All have to succeed. */
export async function wrk(port: number): Promise<number> {
  const script = fileURLToPath(new URL('keys.wrk.lua', import.meta.url));
  const args = ['-t1', '-c64', '-d1s', '-s', script, `http://127.0.0.1:${port}/`];
  const { stdout } = await promisify(execFile)(findProgram('wrk'), args);
  expectThat(!stdout.includes('Non-2xx'));
  return Number(/Requests\/sec:\s+(\S+)/.exec(stdout)?.[1]);
}
