import { setImmediate as turn } from 'node:timers/promises'
import { BackendError } from '../../models/backend.ts'

/** A clock that jumps to the next timer whenever nothing else can happen. */
export function virtualClock() {
  let now = 0
  const timers = []
  const sleep = (ms, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const at = now + Math.max(ms, 0)
      const abort = () => reject(signal.reason)
      signal?.addEventListener('abort', abort)
      const wake = () => resolve(signal?.removeEventListener('abort', abort))
      timers.splice(timers.findLastIndex((timer) => timer.at <= at) + 1, 0, { at, wake })
    })
  async function until(promise) {
    let done = false
    const result = promise.finally(() => {
      done = true
    })
    result.catch(() => {})
    for (await turn(); !done; await turn()) {
      now = Math.max(now, timers[0].at)
      while (timers[0]?.at <= now) timers.shift().wake()
    }
    return result
  }
  return {
    now: () => now,
    sleep,
    until,
    jump(ms) {
      now += ms
    },
  }
}

/** Ways in which servers count. Each gives `admits(now, limit a second)`. */
export const METERS = {
  bucket(seconds = 1) {
    let [level, at] = [0, 0]
    return (now, limit) => {
      level = Math.max(0, level - ((now - at) * limit) / 1000)
      at = now
      return level + 1 <= Math.max(limit * seconds, 1) && ++level > 0
    }
  },
  fixed(seconds = 1) {
    let [window, count] = [0, 0]
    return (now, limit) => {
      const current = Math.floor((now + 337) / 1000 / seconds)
      count = current === window ? count + 1 : 1
      window = current
      return count <= limit * seconds
    }
  },
  sliding(seconds = 1) {
    const times = []
    return (now, limit) => {
      while (times[0] <= now - 1000 * seconds) times.shift()
      return times.length < limit * seconds && times.push(now) > 0
    }
  },
}

/** An attempt against a limited server. `limit` may change with time, and `strays` are 529s or, with `strayKind`, 429s. */
export function limitedServer(
  clock,
  { meter = METERS.bucket(), limit, latency, refusalMs = 2, strays = 0, strayKind = 'unavailable' },
) {
  const seen = { requests: 0, refused: 0, accepted: [] }
  let random = 12345
  const chance = () => {
    random = (random * 48271) % 2147483647
    return random / 2147483647
  }
  async function attempt() {
    seen.requests++
    if (!meter(clock.now(), typeof limit === 'function' ? limit(clock.now()) : limit)) {
      seen.refused++
      await clock.sleep(refusalMs)
      throw new BackendError('rate_limited', 'retry', 'too many')
    }
    const isStray = chance() < strays
    if (!isStray) seen.accepted.push(clock.now())
    await clock.sleep(Math.round(isStray ? refusalMs : latency * (0.9 + chance() / 5)))
    if (isStray) throw new BackendError(strayKind, 'retry', 'stray', undefined, 'load')
    return { model: 'm', answers: {} }
  }
  return { seen, attempt }
}
