# yaml-language-server: $schema=node_modules/@rl/http/dist/rules.schema.json
# The running demo follows this file: change a limit and save.
name: marketplace
key: { header: X-API-Key }

defaultPlan: standard
plans:
  standard:
    limits: { algorithm: sliding-window, limit: 100, per: 1m }
  mobile:
    limits: { algorithm: token-bucket, limit: 100, per: 1m, burst: 20 }
  partner:
    limits: { algorithm: sliding-counter, limit: 500, per: 10s }
  # Callers with no key, or a made-up one, by address.
  anonymous:
    limits: { algorithm: sliding-window, limit: 20, per: 1m }

  # The web page has plans of its own, with periods short enough to watch.
  storefront:
    limits: { algorithm: fixed-window, limit: 20, per: 10s }
  lab-burst:
    limits: { algorithm: token-bucket, limit: 10, per: 1s, burst: 20 }
  lab-basic:
    limits: { algorithm: sliding-window, limit: 10, per: 1s }
  lab-bulk:
    limits: { algorithm: sliding-window, limit: 40, per: 1s }
  lab-crowd:
    limits: []

clients:
  demo-standard: standard
  demo-mobile: mobile
  demo-partner: partner

  storefront: storefront
  lab-app-burst: lab-burst
  lab-app-fetch: lab-basic
  lab-app-client: lab-basic
  lab-sync-fetch: lab-bulk
  lab-sync-client: lab-bulk
  lab-abuser: lab-bulk
  lab-shopper: lab-bulk
  lab-partner: lab-bulk
  lab-rush-fetch: lab-crowd
  lab-rush-client: lab-crowd

routes:
  - name: checkout
    method: POST
    path: /api/checkout
    sharedLimits: { algorithm: concurrency, limit: 50 }
    queue: { size: 50, maxWait: 5s }
