import type { Decision, Origin } from '../datasets/gate/decisions.ts'
import type { Item } from '../stages/item.ts'

/** What a second process needs to finish a call at the judge stage. All of it is redacted. */
export interface Handover {
  /** Decides the policy. */
  cwd: string
  origin: Origin
  item: Pick<Item, 'id' | 'state' | 'parts' | 'truncated' | 'questions' | 'redacted'>
  /** What the log says of the call as the agent met it. */
  met: Pick<Decision, 'ts' | 'mode' | 'hard_rule_waived'>
  waitedMs: number
}

/** Starts this program again, detached, and gives whether it has been handed the work. */
export async function handOver(handover: Handover): Promise<boolean> {
  const { spawn } = await import('node:child_process')
  return new Promise<boolean>((resolve) => {
    const child = spawn(process.execPath, [process.argv[1] as string, 'pretooluse', '--later'], {
      detached: true,
      windowsHide: true,
      // Claude Code waits for whoever holds the hook's output open.
      stdio: ['pipe', 'ignore', 'ignore'],
    })
    child.on('error', () => resolve(false))
    child.stdin.on('error', () => resolve(false))
    child.stdin.write(JSON.stringify(handover), (error) => resolve(!error && child.pid !== undefined))
  }).catch(() => false)
}
