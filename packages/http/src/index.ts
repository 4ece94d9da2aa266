export type { Exchange, Refusal, RequestFacts } from './exchange';
export { type ApiKeyOptions, apiKey } from './keys/api-key';
export { type IpOptions, ip } from './keys/ip';
export type { KeyFunction } from './keys/key';
export { createPolicy, type PolicyInput, type PolicyOptions } from './policy/create-policy';
export type { DecisionEvent } from './policy/events';
export type { HttpOptions } from './policy/options';
export type { Policy } from './policy/policy';
export type { HeaderFamily } from './response/headers';
