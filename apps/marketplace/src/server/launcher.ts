import { readFileSync } from 'node:fs';

/** Between npx and the demo are a shell, pnpm and another shell. */
const DEPTH = 4;

/** The ids of the processes from our parent up to npx, or without npx or /proc, the parent's alone. */
function launchers(): string {
  const chain: number[] = [];
  try {
    for (let pid = process.ppid; chain.push(pid) <= DEPTH; ) {
      const status = readFileSync(`/proc/${pid}/status`, 'utf8');
      if (/^Name:\s+npm exec/.test(status)) return chain.join();
      pid = Number(/^PPid:\s+(\d+)/m.exec(status)?.[1]);
    }
  } catch {
    // There is no such process, or no /proc.
  }
  return String(process.ppid);
}

/**
 * Ends a `demo` script when the command that launched it has ended. npx and pnpm pass a SIGTERM
 * only to the shell that they started, and Debian's shell dies without passing it on.
 */
export function endWithLauncher(): void {
  if (!process.env.npm_lifecycle_event?.startsWith('demo')) return;
  const atStart = launchers();
  setInterval(() => launchers() === atStart || process.kill(process.pid, 'SIGTERM'), 250).unref();
}
