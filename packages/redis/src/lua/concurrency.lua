-- A sorted set of leases, scored by their end, so its size counts the slots. A lease of several
-- slots is named '<cost>:<id>', and the member '#' is scored by minus all such extra slots.
if algorithm == 'concurrency' then
  local limit, lease = ...
  local life = lifetime(2 * lease)
  local nowText, endText = format('%d', now), format('%d', now + lease)

  local function member(cost, id)
    return cost == 1 and id or format('%d:%s', cost, id)
  end

  local function addExtra(key, slots)
    if tonumber(call('ZINCRBY', key, format('%d', -slots), '#')) >= 0 then call('ZREM', key, '#') end
  end

  local function hold(key, cost, id, used)
    if call('ZADD', key, endText, member(cost, id)) == 1 and cost > 1 then addExtra(key, cost - 1) end
    -- The expiry is never brought forward, since other holders may have longer leases.
    if used == 0 or call('PTTL', key) < lease then call('PEXPIRE', key, life) end
  end

  -- One read finds both '#' and the leases that have ended.
  local function advance(key, members)
    local due = call('ZRANGEBYSCORE', key, '-inf', nowText, 'WITHSCORES')
    local hasExtra = due[1] == '#'
    local used, endedExtra = members - #due / 2 - (hasExtra and due[2] or 0), 0
    local firstEnded = hasExtra and 3 or 1
    if not due[firstEnded] then return used end
    for i = firstEnded, #due, 2 do endedExtra = endedExtra + (due[i]:match('^(%d+):') or 1) - 1 end
    call('ZREMRANGEBYSCORE', key, '0', nowText)
    if endedExtra > 0 then addExtra(key, -endedExtra) end
    return math.max(0, used - endedExtra)
  end

  return {
    read = orReplace(function(key)
      local members = call('ZCARD', key)
      local used = members > 0 and advance(key, members) or 0
      replied = replied + 1
      reply[replied] = used
      return limit - used, used
    end),

    charge = hold,

    renew = orReplace(function(key, _, cost, id)
      hold(key, cost, id)
    end),

    refund = orReplace(function(key, _, cost, id)
      if call('ZREM', key, member(cost, id)) == 1 and cost > 1 then addExtra(key, 1 - cost) end
    end),
  }
end
