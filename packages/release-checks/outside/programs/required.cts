// The CommonJS copies, with their own types, for mixed.mts.
import client = require('@rl/client');
import core = require('@rl/core');
import testing = require('@rl/core/testing');
import http = require('@rl/http');
import adapter = require('@rl/http/fetch');
import rules = require('@rl/http/rules');
import redis = require('@rl/redis');

export = { client, core, testing, http, adapter, rules, redis };
