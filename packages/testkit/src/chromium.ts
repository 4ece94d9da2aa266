import type { Browser } from 'playwright-core';
import { findProgram } from './programs';

/** Starts the Chromium found on PATH, headless. */
export async function launchChromium(): Promise<Browser> {
  // Loaded on demand: it takes longer to load than most users of this package take to run.
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
