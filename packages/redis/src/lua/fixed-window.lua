algorithms['fixed-window'] = function(rule)
  local limit, per = rule.limit, rule.per
  local start = rule.align == 'clock' and floor(now / per) * per or now

  return counting(function(at, used)
    if used > 0 and now < at + per then return at, used, 0, limit - used end
    return start, 0, 0, limit
  end, function(at)
    return at + per
  end)
end
