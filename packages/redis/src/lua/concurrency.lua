-- A sorted set of leases, named '<cost>:<id>' and scored by their end. The member '#' is scored
-- by minus the total, so one read finds both it and the leases that have ended.
algorithms['concurrency'] = function(limit, lease)
  local life = lifetime(lease)
  local nowText, endText = format('%d', now), format('%d', now + lease)

  local function member(cost, id)
    return format('%d:%s', cost, id)
  end

  local function subtract(key, cost)
    if tonumber(call('ZINCRBY', key, format('%d', cost), '#')) >= 0 then call('DEL', key) end
  end

  return {
    read = orReplace(function(s, key)
      local due = call('ZRANGEBYSCORE', key, '-inf', nowText, 'WITHSCORES')
      if due[1] and due[1] ~= '#' then error('FOREIGN') end
      local ended = 0
      for i = 3, #due, 2 do
        ended = ended + (tonumber(due[i]:match('^%d+')) or error('FOREIGN'))
      end
      if ended > 0 then
        call('ZREMRANGEBYSCORE', key, '0', nowText)
        subtract(key, ended)
      end
      local used = due[1] and math.max(0, -tonumber(due[2]) - ended) or 0
      s[1] = used
      replied = replied + 1
      reply[replied] = used
      return limit - used
    end),

    charge = function(s, key, cost, id)
      call('ZADD', key, format('%d', -s[1] - cost), '#', endText, member(cost, id))
      call('PEXPIRE', key, life)
    end,

    refund = orReplace(function(_, key, _, cost, id)
      if call('ZREM', key, member(cost, id)) == 1 then subtract(key, cost) end
    end),

    renew = orReplace(function(_, key, _, cost, id)
      if call('ZADD', key, endText, member(cost, id)) == 1 then subtract(key, -cost) end
      call('PEXPIRE', key, life)
    end),
  }
end
