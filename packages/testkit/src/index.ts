export * from './chromium';
export * from './nginx';
export * from './programs';
export * from './redis';
