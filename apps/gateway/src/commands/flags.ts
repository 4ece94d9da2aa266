import { Option } from 'commander';
import { parseTimeout } from '../options';

/** A flag that may also come from the environment: `--admin-port` from `RL_ADMIN_PORT`. */
export function flag(
  syntax: string,
  description: string,
  parse?: (text: string, flagName: string) => unknown,
): Option {
  const option = new Option(syntax, description);
  option.env(`RL_${option.name().toUpperCase().replaceAll('-', '_')}`);
  return parse ? option.argParser((text) => parse(text.trim(), `--${option.name()}`)) : option;
}

/** Collects the values of a flag that is given several times. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** The flags that several commands have. */
export const shared = {
  rules: (): Option => flag('--rules <file>', 'the rules, in YAML or JSON').makeOptionMandatory(),
  redis: (): Option =>
    flag('--redis <url>', 'redis://…, rediss://…, redis+sentinel://… or redis+cluster://…'),
  key: (): Option => flag('--key <key>', "the caller's API key"),
  address: (): Option => new Option('--address <ip>', "the caller's address"),
};

/** A flag whose value is a duration. */
export const timeoutFlag = (name: string, description: string): Option =>
  flag(`${name} <time>`, description, (text, flagName) => parseTimeout(text, flagName));
