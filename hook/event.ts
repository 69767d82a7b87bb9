// Every event but PreToolUse and SessionStart. While its hooks are off it only reads the cached policy.
import { HOOKS, listActiveHooks } from '../policy/hooks.ts'
import { serve } from './io.ts'
import { loadGatePolicy, resolveSetting } from './policy.ts'

const [name, option] = process.argv.slice(2)

serve(async (input) => {
  if (option === '--later') return (await import('./watchers/watchers.ts')).watchLater(input)
  const setting = resolveSetting(input.payload?.cwd)
  let policy = await loadGatePolicy(setting)
  let event = String(input.payload?.hook_event_name ?? '')
  // The original Bouncer's `stop` only watches.
  if (name === 'stop') {
    const off = Object.fromEntries(Object.keys(HOOKS).map((hook) => [hook, 'off'])) as typeof policy.hooks
    policy = { ...policy, hooks: { ...off, stops: policy.hooks.stops } }
    event = 'Stop'
  }
  if (listActiveHooks(event, policy.hooks).length === 0) return undefined
  const reply = await (await import('./watchers/watchers.ts')).watch(event, input, setting, policy)
  return name === 'stop' ? undefined : reply
})
