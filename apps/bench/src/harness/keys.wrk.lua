-- Sends GET / with each of 50,000 API keys in turn.
local requests, sent = {}, 0

function init()
  for index = 1, 50000 do
    local key = string.format('%032d', index * 7919)
    requests[index] = wrk.format('GET', '/', { ['X-API-Key'] = key, Host = '127.0.0.1' })
  end
  sent = os.time() * 7919
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
