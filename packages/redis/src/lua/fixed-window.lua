algorithms['fixed-window'] = function(limit, per, onClock)
  local start = onClock and floor(now / per) * per or now

  return counting(function(at, used)
    if used > 0 and now < at + per then return at, used, 0, limit - used end
    return start, 0, 0, limit
  end, function(at)
    return at + per
  end, true)
end
