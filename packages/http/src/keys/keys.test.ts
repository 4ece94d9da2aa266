import { describe, expect, test } from 'vitest';
import { ask, perMinute, statuses } from '../../test/support';
import { apiKey, createPolicy, ip } from '../index';

const keyOf = (options, peerAddress, forwarded) =>
  ip(options)(undefined, { peerAddress, clientAddress: peerAddress, header: () => forwarded });

describe('ip', () => {
  test.each([
    ['198.51.100.7', '198.51.100.7'],
    ['198.51.100.7:4711', '198.51.100.7'],
    ['::ffff:198.51.100.7', '198.51.100.7'],
    ['::FFFF:c633:6407', '198.51.100.7'],
    ['[::ffff:198.51.100.7]:80', '198.51.100.7'],
    ['64:ff9b::198.51.100.7', '198.51.100.7'],
    ['2001:db8:1:2ff::1', '2001:db8:1:200::/56'],
    ['[2001:DB8:1:0201:a:b:c:d]:443', '2001:db8:1:200::/56'],
    ['[2001:db8:1:300::]', '2001:db8:1:300::/56'],
    ['fe80::1%br-0a', 'fe80::/56'],
    ['unknown', '10.0.0.1'],
    ['0x7f.1', '10.0.0.1'],
    ['198.51.100.256', '10.0.0.1'],
    [',', '10.0.0.1'],
  ])('reads a forwarded %s as %s', (forwarded, key) => {
    expect(keyOf({ trustProxy: 1 }, '10.0.0.1', forwarded)).toBe(key);
  });

  test('groups IPv6 by a chosen prefix', () => {
    expect(keyOf({ ipv6Prefix: 64 }, '2001:db8:1:2ff::1')).toBe('2001:db8:1:2ff::/64');
    expect(keyOf({ ipv6Prefix: 128 }, '2001:db8::1')).toBe('2001:db8::1/128');
  });

  test.each([
    [0, '10.0.0.1', '10.0.0.1'],
    [1, '10.0.0.1', '10.0.0.2'],
    [2, '10.0.0.1', '198.51.100.7'],
    [9, '10.0.0.1', '192.0.2.66'],
    [2, undefined, '198.51.100.7'],
    [['10.0.0.0/8'], '::ffff:10.0.0.1', '198.51.100.7'],
    ['loopback, private', '::1', '198.51.100.7'],
    [['10.0.0.1'], '10.0.0.1', '10.0.0.2'],
    [['10.0.0.0/8'], '203.0.113.9', '203.0.113.9'],
  ])('trusting %j, from %s, finds %s', (trustProxy, peer, key) => {
    expect(keyOf({ trustProxy }, peer, '192.0.2.66, 198.51.100.7,10.0.0.2')).toBe(key);
  });

  test('with no address is an error, not one shared quota', () => {
    expect(() => keyOf({}, undefined, '198.51.100.7')).toThrow('no address');
    expect(() => keyOf({ trustProxy: 'private' }, undefined, '198.51.100.7')).toThrow('no address');
  });

  test.each([
    [{ trustProxy: true }, 'number of proxies'],
    [{ trustProxy: -1 }, 'got -1'],
    [{ trustProxy: '1' }, 'got "1"'],
    [{ trustProxy: ['10.0.0.0/33'] }, '10.0.0.0/33'],
    [{ ipv6Prefix: 129 }, 'from 1 to 128'],
    [{ trustproxy: 1 }, 'Did you mean "trustProxy"'],
  ])('refuses %j', (options, message) => {
    expect(() => ip(options)).toThrow(message);
  });
});

describe('keys', () => {
  const run = (key, requests) => {
    const policy = createPolicy({ limits: perMinute(1), key });
    return statuses(requests.length, (index) => ask(policy, '/', requests[index]));
  };

  test('no key, however it is spelled, uses up the quota of an address', async () => {
    const requests = [{ key: '203.0.113.1' }, { key: '\n203.0.113.1' }, {}, { key: '' }];
    expect(await run(({ headers }) => headers['x-api-key'], requests)).toEqual([
      200, 200, 200, 429,
    ]);
  });

  test('apiKey falls back to the address behind a trusted proxy', async () => {
    const requests = [1, 2, 1].map((host) => ({
      headers: { 'x-forwarded-for': `192.0.2.${host}` },
    }));
    expect(await run(apiKey({ trustProxy: 1 }), requests)).toEqual([200, 200, 429]);
  });

  test('a bearer token has one quota however its scheme is written', async () => {
    const requests = ['Bearer a', 'bearer   a', 'Bearer b'].map((authorization) => ({
      headers: { authorization },
    }));
    expect(await run(apiKey({ header: 'Authorization' }), requests)).toEqual([200, 429, 200]);
  });
});
