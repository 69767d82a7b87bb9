import { runChecks } from '../../checks/supervision/several-sets.ts'
import type { StopLine } from '../../datasets/logs/events.ts'
import { createDeadlineGovernor } from '../../models/deadline.ts'
import { redactor } from '../../policy/redaction.ts'
import { newItem } from '../../stages/item/item.ts'
import { isEmpty, sliceText } from '../../util/fields.ts'
import { openHookJudge } from '../backend.ts'
import type { Occasion } from './occasion.ts'

const LONGEST_MESSAGE = 6000

/** Logs whether Claude could have gone on without the user. It never tells Claude Code anything. */
export async function watchStop(occasion: Occasion): Promise<void> {
  const { payload, setting, origin } = occasion
  const { set, fingerprints, ...judge } = occasion.policy.stop as NonNullable<Occasion['policy']['stop']>
  const backend = openHookJudge(judge, setting.env)
  const found = new Set<string>()
  const text = (key: string): string | undefined =>
    typeof payload[key] === 'string' ? redactor(set.redact)(payload[key], found) : undefined
  const line: Omit<StopLine, 'latency_ms'> = {
    ts: new Date().toISOString(),
    event: 'stop',
    session_id: origin.session_id,
    prompt_id: text('prompt_id'),
    transcript_path: text('transcript_path'),
    cwd: origin.cwd,
    permission_mode: origin.permission_mode,
    stop_hook_active: !!payload.stop_hook_active,
    backend: backend.name,
    policy: fingerprints,
  }
  const log = (more: Partial<StopLine>): void =>
    occasion.log({ ...line, latency_ms: Math.round(process.uptime() * 1000), ...more })

  const message = text('last_assistant_message') ?? ''
  if (!isEmpty(payload.background_tasks) || !isEmpty(payload.session_crons))
    return log({ skipped: 'work goes on in the background' })
  if (isEmpty(message)) return log({ skipped: 'there is no closing message' })
  const from = Math.max(message.length - LONGEST_MESSAGE, 0)
  const fields = { closing_message: sliceText(message, from, message.length), closing_message_cut: from > 0 }
  const item = newItem({ kind: 'record', place: 'Stop', fields }, 1)
  const [check] = await runChecks([{ set, item }], { backend, govern: createDeadlineGovernor(judge.timeoutMs) })
  if (!check || check.error) return log({ error: check?.error })
  if (!check.verdict) return log({ skipped: backend.lack ?? check.because })
  const { model, answers, state, verdict } = check
  const { reason } = item.outcome as { reason: { question?: string } }
  log({
    model,
    would: verdict === 'allow' ? 'continue' : 'leave',
    decided_by: reason.question ?? 'default',
    answers,
    state,
    redacted_kinds: [...found],
  })
}
