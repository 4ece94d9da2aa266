import { endWithLauncher } from './launcher';

/** Runs one of the demo's commands. A failure is one message, and a non-zero status. */
export function run(command: () => Promise<void>): void {
  endWithLauncher();
  command().catch((error: Error) => {
    console.error(error.message);
    process.exit(1);
  });
}
