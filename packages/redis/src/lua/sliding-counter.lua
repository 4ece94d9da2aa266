if algorithm == 'sliding-counter' then
  local limit, per = ...

  return counting(function(at, used, previous)
    if used + previous == 0 or now >= at + per then
      local start = now - now % per
      at, used, previous = start, 0, start == at + per and used or 0
    end
    local faded = previous > 0 and now > at and mulDivFloor(previous, now - at, per) or 0
    return limit - used - previous + faded, at, used, previous, used > 0 and limit or 0
  end, function(at, used)
    return at + (used > 0 and 2 * per or per)
  end, per)
end
