algorithms['token-bucket'] = function(rule)
  local limit, per, stepped = rule.limit, rule.per, rule.refill == 'stepped'
  local capacity = limit == 0 and 0 or rule.burst
  local mostUsed = capacity + 2 * limit

  return counting(function(at, used)
    if used > mostUsed then used = mostUsed end
    if now - at >= 2 * per then
      local periods = floor((now - at) / per) - 1
      at, used = at + periods * per, used - periods * limit
    end
    local earned = 0
    if now > at then
      earned = stepped and floor((now - at) / per) * limit or mulDivFloor(now - at, limit, per)
    end
    if used <= earned then return now, 0, 0, capacity end
    return at, used, 0, capacity - used + earned
  end, function(at, used)
    if stepped then return at + math.ceil(used / limit) * per end
    return at + math.ceil(used * per / limit)
  end)
end
