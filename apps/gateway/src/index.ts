export { type Gateway, startGateway } from './gateway';
export type { GatewayOptions } from './options';
