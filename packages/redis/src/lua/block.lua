-- Stored as a count of 1 whose `at` is the end of the ban.
if algorithm == 'block' then
  return {
    read = function(_, value)
      local left = decode(value) - now
      replied = replied + 1
      reply[replied] = left > 0 and left or 0
      return left > 0 and 0 or 1
    end,

    block = function(key, value, ms)
      local at = math.max(now + ms, (decode(value)))
      write(key, at, 1, 0, at - now)
    end,
  }
end
