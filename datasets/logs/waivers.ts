import { existsSync, readdirSync, readFileSync, rmSync, statSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { type Call, getCommandLine } from '../../policy/gate/call.ts'
import { replaceFile, tryOrIgnore } from '../../util/files.ts'
import { quickHash } from '../../util/fingerprint.ts'
import { appendLine, type Decision, type WaiverChange, type WaiverKind } from './decisions.ts'

/** A waiver for once that the agent never used must not wait for some later mistake. */
export const ONCE_LASTS_MS = 60 * 60 * 1000

const folder = (home: string): string => join(home, 'waivers')
const pathOf = (home: string, call: string, kind: string): string => join(folder(home), `${call}.${kind}`)
const isFresh = (path: string): boolean => Date.now() - statSync(path).mtimeMs < ONCE_LASTS_MS

/** The same tool, input and folder. A shell call is its command alone, since an agent rewords the rest on a retry. */
export function hashCall(call: Call): string {
  const input = getCommandLine(call) ?? Object.entries(call.input).sort(([a], [b]) => (a < b ? -1 : 1))
  return quickHash(JSON.stringify([call.tool, call.place.cwd, input]))
}

/** Uses up a waiver for once. Of several hooks at once, only one can remove its file. */
export function takeWaiver(home: string, call: string): WaiverKind | undefined {
  if (existsSync(pathOf(home, call, 'always'))) return 'always'
  const once = pathOf(home, call, 'once')
  if (!existsSync(once)) return undefined
  return tryOrIgnore(() => {
    const fresh = isFresh(once)
    unlinkSync(once)
    return fresh ? 'once' : undefined
  })
}

/** It is logged first, so that no waiver exists without its line. */
export function grantWaiver(home: string, stop: Decision & { call: string }, action: WaiverKind): WaiverChange {
  const { call, tool, cwd, state, reason } = stop
  const rule = reason.kind === 'hard-rule' ? reason.name : reason.kind === 'rule' ? reason.question : undefined
  const change: WaiverChange = { ts: new Date().toISOString(), event: 'waiver', action, call, tool, cwd, state, rule }
  appendLine(home, change)
  replaceFile(pathOf(home, call, action), JSON.stringify(change))
  return change
}

export function revokeWaiver(home: string, waiver: WaiverChange): void {
  rmSync(pathOf(home, waiver.call, waiver.action), { force: true })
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
