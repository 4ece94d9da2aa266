local KEYS = KEYS
local firstRun = batch[4]

-- Each rule's steps take the place of its algorithm's name.
local hasStrings = false
for at = 5, firstRun - 1, 5 do
  local algorithm = batch[at]
  hasStrings = hasStrings or algorithm ~= 'sliding-window' and algorithm ~= 'concurrency'
  batch[at] = stepsOf(algorithm, batch[at + 1], batch[at + 2], batch[at + 3], batch[at + 4])
end

local values = call('MGET', unpack(KEYS, hasStrings and 1 or #KEYS))
if not batch[3] and values[#values] and decode(values[#values]) > now then return { realNow, -1 } end

-- Reads the charges from `at` to `last`, and then makes all of them or none. Says which it did.
local function decide(at, last, k, ref, commit)
  local rule, cost, key = batch[at], batch[at + 1], KEYS[k]
  local steps, value = batch[rule], written[key]
  if value == nil then value = values[k] end
  local available, a, b, c, d = steps.read(key, value, cost)
  if cost > available and cost > 0 or batch[rule + 1] == 0 then commit = false end
  if at < last then commit = decide(at + 2, last, k + 1, ref, commit) end
  if commit and cost > 0 and steps.charge then steps.charge(key, cost, ref, a, b, c, d) end
  return commit
end

-- A run is like operations in a row: how many, their kind, the charges in each, and whether they
-- have refs. Then come a rule's position and a cost for each charge, and any ref of each operation.
local run, k = firstRun, 1
while batch[run] do
  local count, kind, size, hasRefs = batch[run], batch[run + 1], batch[run + 2], batch[run + 3]
  local first, last = run + 4, run + 2 + 2 * size
  local commit = kind == 'take'

  for index = 1, count do
    local ref = hasRefs and batch[last + 1 + index]
    if commit or kind == 'peek' then
      -- A call that was split may be only the lookup of a block, which this batch leaves out.
      if size > 0 then decide(first, last, k, ref, commit) end
    elseif kind == 'reset' then
      call('DEL', KEYS[k])
      written[KEYS[k]] = false
    else
      local value = written[KEYS[k]]
      if value == nil then value = values[k] end
      batch[batch[first]][kind](KEYS[k], value, batch[first + 1], ref)
    end
    k = k + size
  end
  run = last + 2 + (hasRefs and count or 0)
end

return reply
