-- Runs one batch of operations. The other files here are joined on after this one.
--
-- ARGV[1]  the time after which the batch is stale and must do nothing
-- ARGV[2]  JSON: [time or false, whether it has block keys, rules, then each run]
-- KEYS     one for each charge of each operation, in order; without block keys, then the notice
--
-- Each algorithm is the twin of the one in @rl/core, cut down to the change of state. It is a
-- function from a rule's fields to these steps, where `s` is scratch space for one charge:
--
--   read(s, key, value, cost)   replies with the state, and returns how much is available
--   charge(s, key, cost, ref)   follows a read
--   refund(s, key, value, cost, ref)
--
-- `value` is what MGET found, and `ref` is a lease's id or a charge's stamp.

local call, floor, format, tonumber = redis.call, math.floor, string.format, tonumber

local batch = cjson.decode(ARGV[2])
local time = call('TIME')
local realNow = time[1] * 1000 + floor(time[2] / 1000)
if realNow > tonumber(ARGV[1]) then return { realNow } end

local now = batch[1] or realNow
local reply, replied = { realNow, now }, 2
local algorithms = {}

-- Redis expires keys in real time, which says nothing about a test's clock.
local extraLife = batch[1] and 3600000 or 0

-- Numbers are formatted here because `..` and tostring keep only 14 digits.
local lastMs, lastLifetime
local function lifetime(ms)
  if ms ~= lastMs then lastMs, lastLifetime = ms, format('%d', (ms < 4e15 and ms or 4e15) + extraLife) end
  return lastLifetime
end

-- A key of ours that holds something else is replaced, so that its limit holds again.
local function orReplace(step)
  return function(s, key, a, b, c)
    local ok, result = pcall(step, s, key, a, b, c)
    if ok then return result end
    local message = type(result) == 'table' and result.err or result
    if not (message:find('WRONGTYPE') or message:find('FOREIGN')) then error(result, 0) end
    call('DEL', key)
    return step(s, key, a, b, c)
  end
end
