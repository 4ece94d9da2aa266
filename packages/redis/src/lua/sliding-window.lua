-- A list with an entry per millisecond, oldest first. An entry is its time and cost, then the
-- log's total and oldest time. Those two are current in the last entry only, so one read of it
-- answers most calls, however long the log is.
if algorithm == 'sliding-window' then
  local limit, per = ...
  local ENTRY, ENTRY_BYTES = '<I6I7I7I6', 26
  local pack = struct.pack
  -- The expiry moves in steps, so that most charges of a busy key leave it alone.
  local stepMs = math.ceil(per / 16)
  local stepStart = now - now % stepMs

  local function unpackEntry(entry)
    if not entry or #entry ~= ENTRY_BYTES then error('FOREIGN') end
    local at, cost, used, oldest = struct.unpack(ENTRY, entry)
    if cost < 1 or cost > used or used > 1e15 or oldest > at then error('FOREIGN') end
    return at, cost, used, oldest
  end

  -- Finds the first entry that is later than `after` and brings the costs so far up to `amount`.
  -- Returns its time, the entries before it, and their costs.
  local function seek(key, after, amount, fromNewest)
    local passed, sum = 0, 0
    while true do
      local through = passed + math.min(passed + 1, 1000)
      local entries = fromNewest and call('LRANGE', key, -1 - through, -1 - passed)
        or call('LRANGE', key, passed, through)
      for i = 1, math.max(#entries, 1) do
        local at, cost = unpackEntry(entries[fromNewest and #entries + 1 - i or i])
        if at > after and sum + cost >= amount then return at, passed, sum end
        passed, sum = passed + 1, sum + cost
      end
    end
  end

  -- When the nth oldest of the log's units was taken. A search holds up all of Redis, so it starts
  -- at the nearer end, and the rest of the batch has its result from `written`.
  local function timeOfUnit(key, nth, used)
    local known = written[key] or {}
    written[key] = known
    if known[nth] then return known[nth] end
    if call('LLEN', key) == used then
      known[nth] = unpackEntry(call('LINDEX', key, nth - 1))
    else
      local fromNewest = 2 * nth > used
      known[nth] = seek(key, -1, fromNewest and used + 1 - nth or nth, fromNewest)
    end
    return known[nth]
  end

  -- Drops what has expired, and returns the last entry.
  local function advance(key)
    local last = call('LINDEX', key, '-1')
    if not last then return 0, 0, 0, 0 end
    local at, cost, used, oldest = unpackEntry(last)
    if at + per <= now then
      call('DEL', key)
      return 0, 0, 0, 0
    end
    if oldest + per <= now then
      local expiredEntries, expiredCost
      oldest, expiredEntries, expiredCost = seek(key, now - per, 0)
      used = used - expiredCost
      call('LTRIM', key, expiredEntries, '-1')
      call('LSET', key, '-1', pack(ENTRY, at, cost, used, oldest))
    end
    return at, cost, used, oldest
  end

  local function indexOf(key, stamp)
    local low, high = 0, call('LLEN', key) - 1
    while low < high do
      local middle = math.floor((low + high) / 2)
      if unpackEntry(call('LINDEX', key, middle)) < stamp then low = middle + 1 else high = middle end
    end
    return low
  end

  return {
    read = orReplace(function(key, _, cost)
      local at, lastCost, used, oldest = advance(key)
      -- Two entries matter to the caller: the one that frees a unit, and the one that frees `cost`.
      local over = used - limit
      local freesOne = over > 0 and limit > 0 and timeOfUnit(key, over + 1, used) or oldest
      local freesCost = cost > 1 and cost < limit and over + cost > 1 and timeOfUnit(key, over + cost, used)
      reply[replied + 1], reply[replied + 2] = used, now - at
      reply[replied + 3], reply[replied + 4] = now - freesOne, now - (freesCost or freesOne)
      replied = replied + 4
      return -over, at, lastCost, used, oldest
    end),

    charge = function(key, cost, _, at, lastCost, used, oldest)
      if used > 0 and now <= at then
        return call('LSET', key, '-1', pack(ENTRY, at, lastCost + cost, used + cost, oldest))
      end
      call('RPUSH', key, pack(ENTRY, now, cost, used + cost, used > 0 and oldest or now))
      if used == 0 or at < stepStart then call('PEXPIRE', key, lifetime(stepStart + stepMs + per - now)) end
    end,

    refund = orReplace(function(key, _, cost, stamp)
      local newest, _, used, oldest = advance(key)
      written[key] = nil
      if used == 0 or stamp < oldest or stamp > newest then return end
      local index = stamp == newest and -1 or indexOf(key, stamp)
      local entry = call('LINDEX', key, index)
      local at, charged = unpackEntry(entry)
      if at ~= stamp then return end
      used = used - math.min(cost, charged)
      if used == 0 then return call('DEL', key) end
      if cost < charged then
        call('LSET', key, index, pack(ENTRY, at, charged - cost, used, oldest))
      else
        call('LREM', key, '-1', entry)
        oldest = unpackEntry(call('LINDEX', key, '0'))
      end
      at, charged = unpackEntry(call('LINDEX', key, '-1'))
      call('LSET', key, '-1', pack(ENTRY, at, charged, used, oldest))
    end),
  }
end
