import type { Decision } from '../../datasets/logs/decisions.ts'
import { BACKGROUND_TIMEOUT_MS, createDeadlineGovernor } from '../../models/deadline.ts'
import { redactor } from '../../policy/redaction.ts'
import { graph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item/item.ts'
import { toLogLine } from '../../stages/item/log-line.ts'
import type { Fields } from '../../util/fields.ts'
import { openHookJudge } from '../backend.ts'
import { loadGatePolicy, type Setting } from '../policy.ts'
import { chooseEmitted } from './gate.ts'
import { branchesAreMerged } from './unless.ts'

const MOST_COMMANDS = 20

/** What the hook would make of a call in this folder. Nothing is logged, and no waiver is used. */
export async function tryCall(
  tool: string,
  input: Fields,
  setting: Setting,
): Promise<Decision & { commands?: string[] }> {
  const policy = await loadGatePolicy(setting)
  const { set, mode, fingerprints } = policy
  const timeoutMs = Math.max(policy.timeoutMs, BACKGROUND_TIMEOUT_MS)
  const backend = openHookJudge({ ...policy, timeoutMs }, setting.env)
  const item = newItem({ kind: 'record', place: tool, fields: { tool, input, cwd: process.cwd() } }, 1)
  const row = await graph({
    set,
    backend,
    live: true,
    govern: createDeadlineGovernor(timeoutMs),
    excuses: (_, call) => branchesAreMerged(call, set.gate, timeoutMs),
  })(item)
  const redact = redactor(set.redact)
  const commands = item.call?.script?.commands
    .slice(0, MOST_COMMANDS)
    .map(({ name, args }) => redact([name, ...args.map(({ text }) => text)].join(' ')).slice(0, 200))
  const line = toLogLine(row, set, { mode, backend: backend.name, policy: fingerprints })
  return { ...line, tool, emitted: chooseEmitted(row, policy), commands }
}
