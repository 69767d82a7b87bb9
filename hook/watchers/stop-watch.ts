import { planCheck, runChecks } from '../../checks/supervision/several-sets.ts'
import type { StopLine } from '../../datasets/logs/events.ts'
import { redactor } from '../../policy/redaction.ts'
import { isEmpty, sliceText } from '../../util/fields.ts'
import { openHookJudge } from '../backend.ts'
import type { StopPolicy } from '../policy.ts'
import type { WatchContext } from './types.ts'

const LONGEST_MESSAGE = 6000

/** Logs whether the agent could have gone on without the user. It never gives advice. */
export async function watchStop({ event, setting, policy, checker }: WatchContext): Promise<undefined> {
  const { origin } = checker
  const { set, fingerprints, ...judge } = policy.stop as StopPolicy
  const backend = openHookJudge(judge, setting.env)
  const secretKinds = new Set<string>()
  const redact = (value: unknown): string | undefined =>
    typeof value === 'string' ? redactor(set.redact)(value, secretKinds) : undefined
  const line: Omit<StopLine, 'latency_ms'> = {
    ts: new Date().toISOString(),
    event: 'stop',
    session_id: origin.session_id,
    prompt_id: redact(event.prompt.id),
    transcript_path: redact(event.session.transcriptPath),
    cwd: origin.cwd,
    permission_mode: origin.permission_mode,
    stop_hook_active: event.turnEnd.wasSentBack,
    backend: backend.name,
    policy: fingerprints,
  }
  const log = (more: Partial<StopLine>): undefined =>
    checker.log({ ...line, latency_ms: Math.round(process.uptime() * 1000), ...more })

  const message = redact(event.turnEnd.message) ?? ''
  if (event.turnEnd.hasBackgroundWork) return log({ skipped: 'work goes on in the background' })
  if (isEmpty(message)) return log({ skipped: 'there is no closing message' })
  const from = Math.max(message.length - LONGEST_MESSAGE, 0)
  const fields = { closing_message: sliceText(message, from, message.length), closing_message_cut: from > 0 }
  const planned = planCheck(set, fields, event.name)
  const [check] = await runChecks([planned], { backend, timeoutMs: judge.timeoutMs })
  if (!check || check.error) return log({ error: check?.error })
  if (!check.verdict) return log({ skipped: backend.lack ?? check.because })
  const { model, answers, state, verdict } = check
  const { reason } = planned.item.outcome as { reason: { question?: string } }
  log({
    model,
    would: verdict === 'allow' ? 'continue' : 'leave',
    decided_by: reason.question ?? 'default',
    answers,
    state,
    redacted_kinds: [...secretKinds],
  })
}
