import { loadRules } from '@rl/http/rules';
import { type Command, Option } from 'commander';
import { describeLimit } from './describe';
import { repeated, shared } from './flags';

/** Adds the commands that read only the rules file. */
export function addRulesCommands(program: Command): void {
  program
    .command('check')
    .description('list all that is wrong with a rules file')
    .argument('[file]', 'in place of --rules')
    .addOption(shared.rules().makeOptionMandatory(false))
    .action(async (file: string | undefined, flags: { rules?: string }) => {
      const path = file ?? flags.rules;
      if (!path) throw new Error('Name the file, as in: rl-gateway check rules.yaml');
      await loadRules(path);
      console.log(`${path} is valid.`);
    });

  program
    .command('explain')
    .description('say which rules a request would meet')
    .argument('<request...>', 'a path, or a method and a path: POST /api/checkout')
    .addOption(shared.rules())
    .addOption(shared.key())
    .addOption(shared.address())
    .addOption(
      new Option('--header <header>', '"Name: value"; may be repeated').argParser(repeated),
    )
    .action(explain);
}

interface ExplainFlags {
  rules: string;
  key?: string;
  address?: string;
  header?: string[];
}

async function explain(words: string[], flags: ExplainFlags): Promise<void> {
  const [, method = 'GET', path] =
    /^(?:([a-z-]+) )?((?:\/|https?:\/\/)\S*)$/i.exec(words.join(' ')) ?? [];
  if (!path) throw new Error('Give the request as a path or a method and a path: POST /api/orders');
  const { key, address, header = [] } = flags;
  const rules = await loadRules(flags.rules);
  const headers = Object.fromEntries(header.map(parseHeader));
  const met = await rules.explain({ method, path, key, address, headers });

  console.log(
    `Plan:   ${met.plan}${met.anonymous ? ' (no known key, so counted by address)' : ''}`,
  );
  console.log(`Routes: ${met.routes.join(', ') || 'none'}${met.exempt ? ' (exempt)' : ''}`);
  if (met.quotas.length === 0) console.log('It is not limited.');
  for (const { limiter, key: counted, cost, shadow } of met.quotas) {
    const { limits } = await limiter.peek(counted);
    console.log(`Takes ${cost} from "${limiter.name}"${shadow ? ' (shadow)' : ''}`);
    for (const { rule } of limits) console.log(`  ${describeLimit(rule)}`);
  }
  if (met.queues) console.log('When there is no room, it waits in a queue.');
}

function parseHeader(text: string): [string, string] {
  const [, name, value = ''] = /^([\w-]+):\s*([ -~]*)$/.exec(text.trim()) ?? [];
  // The value may be a key, so the message does not repeat it.
  if (!name) throw new Error('--header must be "Name: value"');
  return [name, value];
}
