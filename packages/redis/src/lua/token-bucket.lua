algorithms['token-bucket'] = function(limit, per, burst, stepped)
  local capacity = limit == 0 and 0 or burst
  local mostUsed = capacity + 2 * limit

  return counting(function(at, used)
    if used == 0 then return now, 0, 0, capacity end
    if used > mostUsed then used = mostUsed end
    local elapsed = now - at
    if elapsed >= 2 * per then
      local periods = floor(elapsed / per) - 1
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
