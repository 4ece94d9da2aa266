import { checkOptions } from '@rl/core';
import type { RequestFacts } from '../exchange';
import { reject } from '../input';
import { addressKey, IPV6_PREFIX, inRanges, parseRanges, type Range } from './address';
import { unsliced } from './key';

/** How to find a caller's address. */
export interface IpOptions {
  /**
   * Whose `X-Forwarded-For` to believe: the number of proxies in front of the server, or their
   * addresses and CIDR ranges (`'loopback'` and `'private'` name the usual ones). The default is
   * the framework's own setting.
   */
  trustProxy?: number | string | readonly string[];
  /** IPv6 callers who share this many leading bits share a quota. The default is 56. */
  ipv6Prefix?: number;
}

type AddressReader = (facts: RequestFacts) => string | undefined;

const FORWARDED_FOR = 'x-forwarded-for';
/** Far more than any real chain. It bounds the parsing that one request can ask for. */
const MOST_HOPS = 32;

/** Keys each request by its caller's address. This is the default key. */
export function ip(options: IpOptions = {}): (request: unknown, facts: RequestFacts) => string {
  checkOptions('ip()', options, ['trustProxy', 'ipv6Prefix']);
  const { trustProxy, ipv6Prefix = IPV6_PREFIX } = options;
  if (!Number.isInteger(ipv6Prefix) || ipv6Prefix < 1 || ipv6Prefix > 128) {
    reject('ipv6Prefix', ipv6Prefix, 'a whole number from 1 to 128');
  }
  const read = addressReader(trustProxy);
  const addressOf = (_request: unknown, facts: RequestFacts): string =>
    // A proxy may write "unknown". Such callers share the proxy's quota; they get no fresh one.
    addressKey(read(facts) ?? '', ipv6Prefix) ??
    addressKey(facts.peerAddress ?? '', ipv6Prefix) ??
    noAddress();
  // Whatever else is counted by address under this key then reads it in the same way.
  return Object.assign(addressOf, { fallback: addressOf });
}

function addressReader(trustProxy: IpOptions['trustProxy']): AddressReader {
  if (trustProxy === undefined) return byFramework();
  if (typeof trustProxy === 'string') return byRanges(trustProxy.split(','));
  if (Array.isArray(trustProxy)) return byRanges(trustProxy);
  if (typeof trustProxy === 'number' && Number.isInteger(trustProxy) && trustProxy >= 0) {
    return trustProxy === 0 ? (facts) => facts.peerAddress : byHops(trustProxy);
  }
  return reject('trustProxy', trustProxy, 'the number of proxies or a list of their addresses');
}

function byFramework(): AddressReader {
  let warned = false;
  return (facts) => {
    const address = facts.clientAddress;
    if (warned || address === undefined) return address;
    const forwarded = facts.header(FORWARDED_FOR);
    if (forwarded && address === facts.peerAddress && !forwarded.includes(address)) {
      warned = true;
      console.warn(
        '[@rl/http] A request came with X-Forwarded-For, but no proxy is trusted, so all callers ' +
          'behind a proxy share its quota. Set trustProxy to the number of proxies, or to 0.',
      );
    }
    return address;
  };
}

function byHops(hops: number): AddressReader {
  return (facts) => forwardedAddress(facts, (_address, hop) => hop < hops);
}

function byRanges(entries: readonly string[]): AddressReader {
  const ranges = entries.flatMap(
    (entry): Range[] =>
      parseRanges(String(entry).trim()) ??
      reject('trustProxy', entry, "an address, a range such as '10.0.0.0/8', or a number"),
  );
  const isProxy = (address: string): boolean => inRanges(address, ranges);
  return (facts) =>
    isProxy(facts.peerAddress ?? '') ? forwardedAddress(facts, isProxy) : facts.peerAddress;
}

/** Walks the header from its right end, which our own proxies wrote, to the first other address. */
function forwardedAddress(
  facts: RequestFacts,
  isProxy: (address: string, hop: number) => boolean,
): string | undefined {
  const header = facts.header(FORWARDED_FOR);
  if (!header) return facts.peerAddress;
  for (let end = header.length, hop = 1; ; hop++) {
    const comma = header.lastIndexOf(',', end - 1);
    const address = header.slice(comma + 1, end).trim();
    if (comma <= 0 || hop === MOST_HOPS || !isProxy(address, hop)) return unsliced(address, header);
    end = comma;
  }
}

function noAddress(): never {
  throw new Error(
    'This request has no key, and the runtime gives no address to count it by. Give the policy ' +
      'a key, or behind a proxy that sets X-Forwarded-For, set trustProxy to the number of proxies.',
  );
}
