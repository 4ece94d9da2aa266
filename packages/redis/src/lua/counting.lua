-- What the algorithms with a fixed-size state share. Mostly it is stored as one integer, which
-- Redis keeps in the least room and adds to fastest: `used`, and then 13 digits of `at`. A state
-- that a Lua number cannot hold in that way is packed.

local function decode(value)
  if not value then return 0, 0, 0 end
  local number = tonumber(value)
  if number and number >= 0 and number < 9e15 then
    local at = number % 1e13
    return at, (number - at) / 1e13, 0
  end
  if #value == 27 then
    local mark, at, used, previous = struct.unpack('<c3ddd', value)
    if mark == 'rl:' then return at, used, previous end
  end
  return 0, 0, 0
end

-- What a caller within its limit mostly stores. Formatting is a tenth of a decision.
local firstCharge

-- Without `ms`, the key keeps its expiry.
local function write(key, at, used, previous, ms)
  local value
  if previous > 0 or used >= 900 or at >= 1e13 or at < 0 then
    value = struct.pack('<c3ddd', 'rl:', at, used, previous)
  elseif used == 1 and at == now then
    firstCharge = firstCharge or format('%d', 1e13 + now)
    value = firstCharge
  else
    value = format('%d', used * 1e13 + at)
  end
  if ms then call('PSETEX', key, lifetime(ms), value) else call('SET', key, value, 'KEEPTTL') end
  written[key] = value
end

-- expiryOf(at, used) is a time by which the state will be as good as none.
-- advance(at, used, previous) returns how much is available, then those three, and then how high
-- `used` can go before the expiry has to move.
-- `per` is given by the sliding counter alone, which has a previous window.
local function counting(advance, expiryOf, per)
  return {
    read = function(_, value)
      local available, at, used, previous, covered = advance(decode(value))
      reply[replied + 1], reply[replied + 2] = used, now - at
      replied = replied + 2
      if per then
        replied = replied + 1
        reply[replied] = previous
      end
      return available, at, used, previous, covered
    end,

    charge = function(key, cost, _, at, used, previous, covered)
      used = used + cost
      if used > covered then return write(key, at, used, previous, expiryOf(at, used) - now) end
      if cost == 1 and previous == 0 and used < 900 then
        local value = used * 1e13 + at
        written[key] = value
        if redis.pcall('INCRBY', key, '10000000000000') == value then return end
      end
      write(key, at, used, previous)
    end,

    refund = function(key, value, cost, stamp)
      local _, at, used, previous = advance(decode(value))
      if stamp >= at then
        used = math.max(0, used - cost)
      elseif per and stamp >= at - per then
        previous = math.max(0, previous - cost)
      end
      _, at, used, previous = advance(at, used, previous)
      if used + previous > 0 then return write(key, at, used, previous, expiryOf(at, used) - now) end
      call('DEL', key)
      written[key] = false
    end,
  }
end

-- a * b / divisor, rounded down, exactly. Past 2^53 it multiplies one bit of b at a time.
local function mulDivFloor(a, b, divisor)
  if a * b <= 9007199254740991 then return (a * b - a * b % divisor) / divisor end
  local floor, quotient, rest = math.floor, 0, 0
  local aQuotient, aRest = floor(a / divisor), a % divisor
  for bit = 52, 0, -1 do
    quotient, rest = quotient * 2, rest * 2
    if floor(b / 2 ^ bit) % 2 == 1 then quotient, rest = quotient + aQuotient, rest + aRest end
    quotient, rest = quotient + floor(rest / divisor), rest % divisor
  end
  return quotient
end
