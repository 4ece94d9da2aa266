-- Stored as a count of 1 whose `at` is the end of the ban.
algorithms['block'] = function()
  return {
    read = function(_, key, value)
      local left = decode(key, value) - now
      replied = replied + 1
      reply[replied] = left > 0 and left or 0
      return left > 0 and 0 or 1
    end,

    block = function(_, key, value, ms)
      local at = math.max(now + ms, (decode(key, value)))
      write(key, at, 1, 0, at - now)
    end,
  }
end
