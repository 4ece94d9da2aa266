import type { Command } from 'commander';
import { startGateway } from '../gateway';
import { createLogger, DEFAULTS, type GatewayOptions, parsePort } from '../options';
import { flag, repeated, shared, timeoutFlag } from './flags';

const EXAMPLE = `
To start, save this as rules.yaml, for 100 requests a minute for each API key:

  key: { header: X-API-Key }
  limits:
    - { algorithm: sliding-window, limit: 100, per: 1m }

  rl-gateway --rules rules.yaml --upstream http://127.0.0.1:4000 --port 8080

Behind a load balancer, add --trust-proxy 1. Gateways with one --redis share their counts.`;

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

/** Adds the command that runs when none is named. */
export function addServeCommand(program: Command): void {
  const { port, host, adminHost, upstreamTimeout, drainTimeout } = DEFAULTS;
  const options = [
    shared.rules(),
    flag('--upstream <url>', 'a service, as URL or /prefix=URL; may be repeated')
      .argParser(repeated)
      .makeOptionMandatory(),
    flag('--port <port>', 'the port for requests', parsePort).default(port),
    flag('--host <address>', 'the address for requests').default(host),
    shared.redis(),
    timeoutFlag('--redis-deadline', 'how long Redis may stay silent; by default 100ms'),
    flag('--trust-proxy <hops|ranges>', 'whose X-Forwarded-For to believe', (text) =>
      /^\d+$/.test(text) ? Number(text) : text,
    ),
    flag('--cors-origin <origin>', 'whose pages may read refusals; by default all').argParser(
      repeated,
    ),
    flag('--admin-port <port>', 'for /health and /metrics; by default a free one', parsePort),
    flag('--admin-host <address>', 'the address for them').default(adminHost),
    timeoutFlag('--upstream-timeout', 'the wait for a response to start').default(upstreamTimeout),
    timeoutFlag('--drain-timeout', 'the wait for open requests on SIGTERM').default(drainTimeout),
    flag('--log-level <level>', 'debug logs every decision')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('info'),
  ];
  const command = program
    .command('serve')
    .description('run the gateway (the default)')
    .addHelpText('after', EXAMPLE)
    .action(serve);
  for (const option of options) command.addOption(option);
  program.addHelpText('after', () => `\n${command.helpInformation()}${EXAMPLE}`);
}

async function serve(flags: GatewayOptions & { logLevel: string }): Promise<void> {
  const { logLevel, ...options } = flags;
  const gateway = await startGateway({ ...options, logger: createLogger(logLevel) });
  const drain = (): void => {
    // With no listener left, a second signal ends the process at once.
    for (const signal of SIGNALS) process.off(signal, drain);
    void gateway.close();
  };
  for (const signal of SIGNALS) process.on(signal, drain);
}
