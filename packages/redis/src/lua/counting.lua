-- What the algorithms with a fixed-size state share. It is stored as the digits of `used` and
-- then 13 digits of `at`, which Redis keeps as one integer. A `previous` goes in front, with ':'.

-- MGET ran before the batch began, so what the batch has written since is kept here.
local written = {}

local function decode(value)
  local previous = 0
  local used = tonumber(value:sub(1, -14))
  if not used then
    previous, used = value:match('^(%d+):(%d+)%d%d%d%d%d%d%d%d%d%d%d%d%d$')
    previous, used = tonumber(previous), tonumber(used)
  end
  local at = tonumber(value:sub(-13))
  if used and at and used >= 0 then return at, used, previous end
  return 0, 0, 0
end

local function write(key, at, used, previous, ms)
  local value = previous > 0 and format('%d:%d%013d', previous, used, at)
    or format('%d%013d', used, at)
  call('SET', key, value, 'PX', lifetime(ms))
  written[key] = value
end

-- advance(at, used, previous) returns those three and how much is available.
-- idleAt(at, used) is when the state will be as good as none.
-- `per` is given by the sliding counter alone, which has a previous window.
local function counting(advance, idleAt, per)
  local function load(key, value)
    value = written[key] or value
    if value then return advance(decode(value)) end
    return advance(0, 0, 0)
  end

  return {
    read = function(s, key, value)
      local at, used, previous, available = load(key, value)
      s[1], s[2], s[3] = at, used, previous
      reply[replied + 1], reply[replied + 2] = used, now - at
      replied = replied + 2
      if per then
        replied = replied + 1
        reply[replied] = previous
      end
      return available
    end,

    charge = function(s, key, cost)
      local at, used = s[1], s[2] + cost
      write(key, at, used, s[3], idleAt(at, used) - now)
    end,

    refund = function(_, key, value, cost, stamp)
      local at, used, previous = load(key, value)
      if stamp >= at then
        used = math.max(0, used - cost)
      elseif per and stamp >= at - per then
        previous = math.max(0, previous - cost)
      end
      at, used, previous = advance(at, used, previous)
      if used + previous > 0 then return write(key, at, used, previous, idleAt(at, used) - now) end
      call('DEL', key)
      written[key] = ''
    end,
  }
end

-- a * b / divisor, rounded down, exactly. Past 2^53 it multiplies one bit of b at a time.
local function mulDivFloor(a, b, divisor)
  if a * b <= 9007199254740991 then return floor(a * b / divisor) end
  local quotient, rest = 0, 0
  local aQuotient, aRest = floor(a / divisor), a % divisor
  for bit = 52, 0, -1 do
    quotient, rest = quotient * 2, rest * 2
    if floor(b / 2 ^ bit) % 2 == 1 then quotient, rest = quotient + aQuotient, rest + aRest end
    quotient, rest = quotient + floor(rest / divisor), rest % divisor
  end
  return quotient
end
