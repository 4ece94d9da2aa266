local KEYS = KEYS
local values = call('MGET', unpack(KEYS))
if not batch[2] and values[#KEYS] and decode(KEYS[#KEYS], values[#KEYS]) > now then return { realNow, -1 } end

-- A rule is its algorithm's name, then its fields, of which the first is its limit.
local rules = batch[3]
local steps = {}
for i = 1, #rules do steps[i] = algorithms[rules[i][1]](unpack(rules[i], 2)) end

local scratch = { { 0, 0, 0, 0 } }
local k = 0

-- Reads every charge of one operation, and then makes all of them or none.
local function decide(run, size, commit)
  for i = 1, size do
    local rule, cost = run[2 + 2 * i], run[3 + 2 * i]
    scratch[i] = scratch[i] or { 0, 0, 0, 0 }
    local available = steps[rule].read(scratch[i], KEYS[k + i], values[k + i], cost)
    if cost > 0 and cost > available or rules[rule][2] == 0 then commit = false end
  end
  for i = 1, commit and size or 0 do
    local charge, cost = steps[run[2 + 2 * i]].charge, run[3 + 2 * i]
    if charge and cost > 0 then charge(scratch[i], KEYS[k + i], cost, run[3]) end
  end
end

-- A run is like operations in a row: [how many, kind, ref, then a rule and a cost per charge].
for index = 4, #batch do
  local run = batch[index]
  local kind, ref, size = run[2], run[3], (#run - 3) / 2
  local step, cost, s = steps[run[4]], run[5], scratch[1]
  local isPlainTake = kind == 'take' and size == 1 and cost > 0 and step.charge

  for _ = 1, run[1] do
    local key, value = KEYS[k + 1], values[k + 1]
    if isPlainTake then
      if step.read(s, key, value, cost) >= cost then step.charge(s, key, cost, ref) end
    elseif kind == 'take' or kind == 'peek' then
      decide(run, size, kind == 'take')
    elseif kind == 'reset' then
      call('DEL', key)
      written[key] = true
    else
      step[kind](s, key, value, cost, ref)
    end
    k = k + size
  end
end

return reply
