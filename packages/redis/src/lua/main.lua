local rules = batch[2]
local steps = {}
for i = 1, #rules do steps[i] = algorithms[rules[i].algorithm](rules[i]) end

local KEYS = KEYS
local values = call('MGET', unpack(KEYS))
local scratch = {}
local k = 0

-- A run is like operations in a row: [how many, kind, ref, then a rule and a cost per charge].
for _, run in ipairs(batch[3]) do
  local kind, ref, size = run[2], run[3], (#run - 3) / 2
  for i = #scratch + 1, size do scratch[i] = { 0, 0, 0, 0 } end

  for _ = 1, run[1] do
    if kind == 'take' or kind == 'peek' then
      local fits = kind == 'take'
      for i = 1, size do
        local rule, cost = run[2 + 2 * i], run[3 + 2 * i]
        local available = steps[rule].read(scratch[i], KEYS[k + i], values[k + i], cost)
        if cost > 0 and cost > available or rules[rule].limit == 0 then fits = false end
      end
      for i = 1, fits and size or 0 do
        local charge, cost = steps[run[2 + 2 * i]].charge, run[3 + 2 * i]
        if charge and cost > 0 then charge(scratch[i], KEYS[k + i], cost, ref) end
      end
    elseif kind == 'reset' then
      call('DEL', KEYS[k + 1])
      written[KEYS[k + 1]] = ''
    else
      steps[run[4]][kind](scratch[1], KEYS[k + 1], values[k + 1], run[5], ref)
    end
    k = k + size
  end
end

return reply
