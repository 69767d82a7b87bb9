import pLimit from 'p-limit'
import { toExactJson } from '../../datasets/export/values.ts'
import { ItemError } from '../../models/fault.ts'
import type { Stop } from '../../models/stop.ts'
import type { Stage } from '../../pipeline/stage.ts'
import type { Entry } from '../../stages/item/entry.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Processes } from '../../util/process.ts'
import { ProcessError } from '../../util/process.ts'
import { type HookDecision, parseHookDecision } from './decision.ts'

export interface HookOptions {
  hook: string
  timeout: number
  concurrency: number
  denyOnly?: boolean
}

type Payload = { hook_event_name: string }

/** The shell's status for a command that cannot be run, and for one that does not exist. */
const CANNOT_START = [126, 127]

/**
 * Stands where the judge would, and puts the item's payload to a hook. It is a stage and no backend, because a hook must
 * get the payload whole and unredacted, and its answers are never cached.
 */
export function hookStage(
  { hook, timeout, concurrency, denyOnly }: HookOptions,
  processes: Processes,
  stop: Stop,
): Stage<Item> {
  const limit = pLimit(concurrency)
  const env = { CLAUDE_PROJECT_DIR: process.cwd(), ...process.env }

  async function decide(payload: Payload): Promise<HookDecision> {
    const job = {
      program: hook,
      shell: true,
      env,
      input: toExactJson(payload),
      timeoutMs: timeout,
      signal: stop.requested,
    }
    const ended = await processes
      .run(job)
      .catch((error) => (error instanceof ProcessError ? error : Promise.reject(error)))
    if (ended instanceof ProcessError) return { decision: 'pass', fault: ended.message }
    if (CANNOT_START.includes(ended.status as number)) {
      const fault = ended.fault('unavailable', 'the hook cannot be started')
      stop.request(fault.kind, fault.message)
      throw new ItemError(fault.kind, fault.message)
    }
    return parseHookDecision(payload.hook_event_name, ended.status, ended.stdout)
  }

  async function run(item: Item): Promise<Item> {
    const started = performance.now()
    const { decision, fault } = await decide(
      (item.entry as Extract<Entry, { kind: 'record' }>).fields.payload as Payload,
    )
    const stops = decision === 'block' || (decision === 'ask' && !denyOnly)
    return Object.assign(item, {
      answers: { violation: { p: Number(stops), model: 'hook', cached: false } },
      facts: { decision, ...(fault && { fault }) },
      usage: { calls: 1, backendMs: performance.now() - started },
      truncated: false,
    })
  }
  return { name: 'judge', run: (item) => limit(run, item) }
}
