export type {
  ClientDefinition,
  KeyDefinition,
  PlanDefinition,
  RouteDefinition,
  RulesDefinition,
} from './definition';
export type { CallerQuery, Explanation, Quota, RequestQuery } from './inspect';
export { loadRules, type Rules, type RulesOptions } from './load-rules';
export type { Lookup, LookupCacheOptions } from './lookup';
export { RulesError, type RulesProblem } from './problems';
