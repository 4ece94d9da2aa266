// Doubles hold whole numbers exactly up to 2^53, which a million a year already passes in a × b.

/** `a × b ÷ divisor`, rounded down, exactly. */
export function mulDivFloor(a: number, b: number, divisor: number): number {
  const product = a * b;
  return product <= Number.MAX_SAFE_INTEGER
    ? Math.floor(product / divisor)
    : wide(a, b, divisor, 0);
}

/** `a × b ÷ divisor`, rounded up, exactly. */
export function mulDivCeil(a: number, b: number, divisor: number): number {
  const product = a * b;
  return product <= Number.MAX_SAFE_INTEGER
    ? Math.ceil(product / divisor)
    : wide(a, b, divisor, divisor - 1);
}

function wide(a: number, b: number, divisor: number, roundUpBy: number): number {
  return Number((BigInt(a) * BigInt(b) + BigInt(roundUpBy)) / BigInt(divisor));
}
