import { isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'

export interface HookDecision {
  /** `pass` covers an approval and saying nothing. */
  decision: 'block' | 'ask' | 'pass'
  /** Why Claude Code would take no notice of the hook. The call then goes ahead. */
  fault?: string
}

/** Events that exit 2 does nothing to stop. */
const UNSTOPPABLE = ['PermissionRequest', 'SessionStart', 'SessionEnd', 'Notification']
const PERMISSIONS: Record<string, HookDecision['decision']> = {
  deny: 'block',
  ask: 'ask',
  allow: 'pass',
  defer: 'pass',
}

function describeFailedExit(status: number | null): string | undefined {
  if (status === null) return 'it was killed'
  return status === 0 ? undefined : `it exited with status ${status}`
}

/** What Claude Code makes of a hook's exit status and output. */
export function parseHookDecision(event: string, status: number | null, stdout: string): HookDecision {
  if (status === 2 && !UNSTOPPABLE.includes(event)) return { decision: 'block' }
  const ignored = (fault: string | undefined): HookDecision => ({ decision: 'pass', fault })
  const ended = describeFailedExit(status)
  const output = tryOrIgnore(() => JSON.parse(stdout))
  if (!isFields(output))
    return ignored(ended ?? (/"(?:permissionD|d)ecision"/.test(stdout) ? 'its output is not JSON alone' : undefined))

  const specific = output.hookSpecificOutput ?? { hookEventName: event }
  if (!isFields(specific) || specific.hookEventName !== event) return ignored(`its "hookEventName" is not ${event}`)
  const permission = event === 'PreToolUse' ? specific.permissionDecision : undefined
  if (permission !== undefined && !Object.hasOwn(PERMISSIONS, String(permission)))
    return ignored('its "permissionDecision" is unknown')
  if (output.decision !== undefined && output.decision !== 'block' && output.decision !== 'approve')
    return ignored('its "decision" is unknown')
  if (output.continue === false) return { decision: 'block' }
  if (permission !== undefined) return { decision: PERMISSIONS[String(permission)] as HookDecision['decision'] }
  const refuses = event === 'PermissionRequest' && isFields(specific.decision) && specific.decision.behavior === 'deny'
  const resumes = /Stop$/.test(event) && !!specific.additionalContext
  return refuses || resumes || (output.decision === 'block' && !UNSTOPPABLE.includes(event))
    ? { decision: 'block' }
    : ignored(ended)
}
