import { hash } from 'node:crypto';
import type { Charge } from '@rl/core';

// Everything here is part of the stored format. Change it, and the version has to change too.
const FORMAT = 'rl1:';
/** 132 bits of SHA-256. */
const DIGEST_LENGTH = 22;

/** Stands for every key of a lane. No caller's key is empty. */
export const ANYONE = '';

/** Names the Redis key of each charge: `rl1:`, a hash tag on Cluster, a digest, the meter's id. */
export class KeyNames {
  private readonly prefixes: string[];
  // The charges of one call mostly share a digest, which is the dearest part of sending it.
  private lastName: string | undefined;
  private lastKey = '';
  private lastDigest = '';

  /** `tags` is empty unless the client is a Cluster. */
  constructor(clientPrefix: string, tags: string[]) {
    const prefix = clientPrefix + FORMAT;
    this.prefixes = tags.length > 0 ? tags.map((tag) => `${prefix}{${tag}}`) : [prefix];
  }

  /** The name plays no part, so all the limits of one caller share a slot. It is FNV-1a. */
  laneOf(key: string): number {
    if (this.prefixes.length === 1) return 0;
    let mixed = 0x811c9dc5;
    for (let index = 0; index < key.length; index++) {
      mixed = Math.imul(mixed ^ key.charCodeAt(index), 0x01000193);
    }
    return ((mixed ^ (mixed >>> 16)) >>> 0) % this.prefixes.length;
  }

  /** Exists while anyone in the lane may be blocked. */
  notice(lane: number): string {
    return `${this.prefixes[lane]}blocks`;
  }

  of({ meter, key }: Charge, lane: number): string {
    if (key === ANYONE) return this.notice(lane);
    const name = meter.owner.name as string;
    if (key !== this.lastKey || name !== this.lastName) {
      this.lastKey = key;
      this.lastName = name;
      // The length keeps the name "a" with the key "b:c" apart from "a:b" with "c".
      const digest = hash('sha256', `${name.length}:${name}:${key}`, 'base64url');
      this.lastDigest = digest.slice(0, DIGEST_LENGTH);
    }
    return this.prefixes[lane] + this.lastDigest + meter.id;
  }
}
