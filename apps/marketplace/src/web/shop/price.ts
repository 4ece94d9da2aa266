const dollars = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 0,
});

/** A price as the shop shows it. */
export const price = (cents: number): string => dollars.format(cents / 100);
