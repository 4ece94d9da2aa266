-- Runs one batch of operations. script.ts joins the other files here on after this one.
--
-- KEYS     one for each charge of each operation, in order; without block keys, then the notice
-- ARGV[1]  a flat JSON list, since every table that is made slows a lone call:
--            the time after which the batch is stale and must do nothing
--            the time to decide at, or false for Redis's own
--            whether it has block keys
--            the position of the first run
--            the rules, five items each: the algorithm, the limit, and three more fields
--            the runs, which main.lua describes
--
-- Each algorithm is the twin of the one in @rl/core, cut down to the change of state. From a
-- rule's fields it makes these steps:
--
--   read(key, value, cost)         replies with the state; returns how much is available, and more
--   charge(key, cost, ref, ...)    follows a read, and is given the rest of what that returned
--   refund(key, value, cost, ref)
--
-- `value` is what a key holds if it is a string, and `ref` is a lease's id or a charge's stamp.

local call, format, tonumber = redis.call, string.format, tonumber

local batch = cjson.decode(ARGV[1])
local time = call('TIME')
local micros = time[2] + 0
local realNow = time[1] * 1000 + (micros - micros % 1000) / 1000
if realNow > batch[1] then return { realNow } end

local now = batch[2] or realNow
-- The nils make room for one answer.
local reply, replied = { realNow, now, nil, nil, nil, nil }, 2

-- MGET runs before the batch begins. This has the values written since, and false for a deletion.
-- For a log, it has what searches found.
local written = {}

-- Numbers are formatted here because `..` and tostring keep only 14 digits.
local lastMs, lastLifetime
local function lifetime(ms)
  if ms ~= lastMs then
    -- Redis expires keys in real time, which says nothing about a test's clock.
    lastMs, lastLifetime = ms, format('%d', (ms < 4e15 and ms or 4e15) + (batch[2] and 3600000 or 0))
  end
  return lastLifetime
end

-- A key of ours that holds something else is replaced, so that its limit holds again.
local function orReplace(step)
  return function(key, value, cost, ref)
    local ok, result, a, b, c, d = pcall(step, key, value, cost, ref)
    if ok then return result, a, b, c, d end
    local message = type(result) == 'table' and result.err or result
    if not (message:find('WRONGTYPE') or message:find('FOREIGN')) then error(result, 0) end
    call('DEL', key)
    return step(key, value, cost, ref)
  end
end
