#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../package.json';
import { addQuotaCommands } from './commands/quota';
import { addRulesCommands } from './commands/rules';
import { addServeCommand } from './commands/serve';
import { hideSecrets } from './secrets';

const program = new Command('rl-gateway')
  .description('A rate-limiting proxy between a load balancer and the services behind it.')
  .version(version)
  .showHelpAfterError('See rl-gateway --help.')
  .configureOutput({ outputError: (text, write) => write(hideSecrets(text)) });
addServeCommand(program);
addRulesCommands(program);
addQuotaCommands(program);

// Commander's own default command would take a misspelled command for an argument of `serve`.
const args = process.argv.slice(2);
if (/^--(?!help$|version$)/.test(args[0] ?? '--')) args.unshift('serve');

program.parseAsync(args, { from: 'user' }).catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
