if algorithm == 'fixed-window' then
  local limit, per, onClock = ...

  return counting(function(at, used)
    if used > 0 and now < at + per then return limit - used, at, used, 0, limit end
    return limit, onClock and now - now % per or now, 0, 0, 0
  end, function(at)
    return at + per
  end)
end
