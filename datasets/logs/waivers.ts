import { existsSync, readdirSync, readFileSync, rmSync, statSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { type Call, getCommandLine } from '../../policy/gate/call.ts'
import { replaceFile, tryOrIgnore } from '../../util/files.ts'
import { quickHash } from '../../util/fingerprint.ts'
import { appendLine, type Decision, type WaiverChange, type WaiverKind } from './decisions.ts'

/** A single-use waiver expires, so that an unused one cannot let a later mistake through. */
export const ONCE_LASTS_MS = 60 * 60 * 1000

const folder = (home: string): string => join(home, 'waivers')
const waiverPath = (home: string, call: string, kind: string): string => join(folder(home), `${call}.${kind}`)
const isFresh = (path: string): boolean => Date.now() - statSync(path).mtimeMs < ONCE_LASTS_MS

/** Identifies a call by its tool, input and folder. A shell call is its command alone, since an agent rewords the rest on a retry. */
export function hashCall(call: Call): string {
  const input = getCommandLine(call) ?? Object.entries(call.input).sort(([a], [b]) => (a < b ? -1 : 1))
  return quickHash(JSON.stringify([call.tool, call.place.cwd, input]))
}

/** Finds a call's waiver, and uses it up if it is for once. Of several hooks at once, only one can remove its file. */
export function takeWaiver(home: string, call: string): WaiverKind | undefined {
  if (existsSync(waiverPath(home, call, 'always'))) return 'always'
  const once = waiverPath(home, call, 'once')
  if (!existsSync(once)) return undefined
  return tryOrIgnore(() => {
    const fresh = isFresh(once)
    unlinkSync(once)
    return fresh ? 'once' : undefined
  })
}

/** The grant is logged first, so that no waiver exists without its line. */
export function grantWaiver(home: string, stop: Decision & { call: string }, action: WaiverKind): WaiverChange {
  const { call, tool, cwd, state, reason } = stop
  const rule = nameRule(reason)
  const change: WaiverChange = { ts: new Date().toISOString(), event: 'waiver', action, call, tool, cwd, state, rule }
  appendLine(home, change)
  replaceFile(waiverPath(home, call, action), JSON.stringify(change))
  return change
}

function nameRule(reason: Decision['reason']): string | undefined {
  if (reason.kind === 'hard-rule') return reason.name
  return reason.kind === 'rule' ? reason.question : undefined
}

export function revokeWaiver(home: string, waiver: WaiverChange): void {
  rmSync(waiverPath(home, waiver.call, waiver.action), { force: true })
  appendLine(home, { ...waiver, ts: new Date().toISOString(), event: 'waiver', action: 'revoked' })
}

export function listWaivers(home: string): WaiverChange[] {
  const paths = (tryOrIgnore(() => readdirSync(folder(home))) ?? []).map((name) => join(folder(home), name))
  const read = (path: string): WaiverChange | undefined =>
    path.endsWith('.always') || (path.endsWith('.once') && isFresh(path))
      ? JSON.parse(readFileSync(path, 'utf8'))
      : undefined
  return paths.flatMap((path) => tryOrIgnore(() => read(path)) ?? []).sort((a, b) => (a.ts < b.ts ? 1 : -1))
}
