import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const PLAIN_IPV4 = new RegExp(`^(?:::ffff:)?${OCTET}\\.${OCTET}\\.${OCTET}\\.${OCTET}$`);
const WITH_PORT_OR_BRACKETS = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;
const LONGEST_ADDRESS = 100;

/** Reads an address as sockets and proxies write it. IPv4 carried in IPv6 comes out as IPv4. */
export function parseAddress(text: string): Address | undefined {
  if (text.length > LONGEST_ADDRESS) return undefined;
  const wrapped = WITH_PORT_OR_BRACKETS.exec(text);
  // Zone names may hold characters that the library refuses, and say nothing of the caller.
  const bare = (wrapped?.[1] ?? wrapped?.[2] ?? text).replace(/%.*/, '');
  if (!bare.includes(':')) {
    return ipaddr.IPv4.isValidFourPartDecimal(bare) ? ipaddr.IPv4.parse(bare) : undefined;
  }
  if (!ipaddr.IPv6.isValid(bare)) return undefined;
  const address = ipaddr.IPv6.parse(bare);
  const range = address.range();
  const carriesIpv4 = range === 'ipv4Mapped' || range === 'rfc6052';
  return carriesIpv4 ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

/** How many leading bits IPv6 callers share, unless an option says otherwise. */
export const IPV6_PREFIX = 56;

/** The one spelling of an IPv4 address, or of an IPv6 address's network. */
export function addressKey(text: string, ipv6Prefix = IPV6_PREFIX): string | undefined {
  if (PLAIN_IPV4.test(text)) return text[0] === ':' ? text.slice('::ffff:'.length) : text;
  const address = parseAddress(text);
  if (!(address instanceof ipaddr.IPv6)) return address?.toString();
  const network = address.parts.map((part, index) => {
    const hostBits = Math.min(16, Math.max(0, (index + 1) * 16 - ipv6Prefix));
    return (part >> hostBits) << hostBits;
  });
  return `${new ipaddr.IPv6(network).toRFC5952String()}/${ipv6Prefix}`;
}

const NAMED_RANGES = new Map([
  ['loopback', ['127.0.0.0/8', '::1/128']],
  ['private', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

/** A block of addresses. */
export type Range = [Address, number];

/** Reads an address, a CIDR range, `loopback` or `private`. */
export function parseRanges(text: string): Range[] | undefined {
  const named = NAMED_RANGES.get(text.toLowerCase());
  if (named) return named.map((range) => ipaddr.parseCIDR(range));
  const [, host = '', length] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const address = parseAddress(host);
  if (!address) return undefined;
  const width = address.kind() === 'ipv4' ? 32 : 128;
  const bits = length === undefined ? width : Number(length);
  return bits <= width ? [[address, bits]] : undefined;
}

/** Whether an address lies in any of the ranges. */
export function inRanges(text: string, ranges: Range[]): boolean {
  const address = parseAddress(text);
  return ranges.some((range) => address?.kind() === range[0].kind() && address.match(range));
}
