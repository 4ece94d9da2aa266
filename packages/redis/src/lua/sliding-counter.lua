algorithms['sliding-counter'] = function(limit, per)
  local start = floor(now / per) * per

  return counting(function(at, used, previous)
    if used + previous == 0 or now >= at + per then
      at, used, previous = start, 0, start == at + per and used or 0
    end
    local faded = previous > 0 and now > at and mulDivFloor(previous, now - at, per) or 0
    return at, used, previous, limit - used - previous + faded
  end, function(at, used)
    return at + (used > 0 and 2 * per or per)
  end, true, per)
end
