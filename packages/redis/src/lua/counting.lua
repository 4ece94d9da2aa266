-- What the algorithms with a fixed-size state share. It is stored as the digits of `used` and
-- then 13 digits of `at`, which Redis keeps as one integer. A `previous` goes in front, with ':'.

-- MGET ran before the batch began, so a key that the batch has written must be read again.
local written = {}

local function decode(key, value)
  if written[key] then value = call('GET', key) end
  if not value then return 0, 0, 0 end
  local number = tonumber(value)
  if number and number >= 0 and number < 9e15 then
    local at = number % 1e13
    return at, (number - at) / 1e13, 0
  end
  local previous, used = value:sub(1, -14):match('^(%d+):(%d+)$')
  used = tonumber(used or value:sub(1, -14))
  local at = tonumber(value:sub(-13))
  if used and at and used >= 0 then return at, used, tonumber(previous or 0) end
  return 0, 0, 0
end

-- What a caller within its limit mostly stores. Formatting is a tenth of a decision.
local firstCharge

local function write(key, at, used, previous, ms)
  local value
  if previous > 0 then
    value = format('%d:%d%013d', previous, used, at)
  elseif used == 1 and at == now then
    firstCharge = firstCharge or format('1%013d', now)
    value = firstCharge
  else
    value = format('%d%013d', used, at)
  end
  call('PSETEX', key, lifetime(ms), value)
  written[key] = true
end

-- advance(at, used, previous) returns those three and how much is available.
-- idleAt(at, used) is when the state will be as good as none. In a window, no charge moves that.
-- `per` is given by the sliding counter alone, which has a previous window.
local function counting(advance, idleAt, isWindow, per)
  return {
    read = function(s, key, value)
      local at, used, previous, available = advance(decode(key, value))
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
      local at, used, previous = s[1], s[2], s[3]
      -- Adding to the stored integer takes Redis half the time of a write with an expiry.
      if isWindow and cost == 1 and previous == 0 and used > 0 and used < 9e5 then
        written[key] = true
        if type(redis.pcall('INCRBY', key, '10000000000000')) == 'number' then return end
      end
      write(key, at, used + cost, previous, idleAt(at, used + cost) - now)
    end,

    refund = function(_, key, value, cost, stamp)
      local at, used, previous = advance(decode(key, value))
      if stamp >= at then
        used = math.max(0, used - cost)
      elseif per and stamp >= at - per then
        previous = math.max(0, previous - cost)
      end
      at, used, previous = advance(at, used, previous)
      if used + previous > 0 then return write(key, at, used, previous, idleAt(at, used) - now) end
      call('DEL', key)
      written[key] = true
    end,
  }
end

-- a * b / divisor, rounded down, exactly. Past 2^53 it multiplies one bit of b at a time.
local function mulDivFloor(a, b, divisor)
  if a * b <= 9007199254740991 then return (a * b - a * b % divisor) / divisor end
  local quotient, rest = 0, 0
  local aQuotient, aRest = floor(a / divisor), a % divisor
  for bit = 52, 0, -1 do
    quotient, rest = quotient * 2, rest * 2
    if floor(b / 2 ^ bit) % 2 == 1 then quotient, rest = quotient + aQuotient, rest + aRest end
    quotient, rest = quotient + floor(rest / divisor), rest % divisor
  end
  return quotient
end
