if algorithm == 'token-bucket' then
  local limit, per, burst, stepped = ...
  local capacity = limit == 0 and 0 or burst

  return counting(function(at, used)
    if used == 0 then return capacity, now, 0, 0, 0 end
    if used > capacity + 2 * limit then used = capacity + 2 * limit end
    local elapsed = now - at
    if elapsed >= 2 * per then
      local periods = math.floor(elapsed / per) - 1
      at, used = at + periods * per, used - periods * limit
    end
    local earned = 0
    if now > at then
      earned = stepped and math.floor((now - at) / per) * limit or mulDivFloor(now - at, limit, per)
    end
    if used <= earned then return capacity, now, 0, 0, 0 end
    return capacity - used + earned, at, used, 0, used > 1 and limit or 0
  end, function(at, used)
    -- A light caller's key goes as soon as it can. Any other lasts at least a period, whatever
    -- limit it was written under, so charges up to `limit` can leave its expiry alone.
    if used == 1 and not stepped then return at + math.ceil(per / limit) end
    return at + math.ceil(used / limit) * per
  end)
end
