import { resolve } from 'node:path'
import { readOneItem, splitCases } from '../../datasets/sources/one-item.ts'
import { chooseSet } from '../../policy/load.ts'
import { renderCheck, summarizeCheck } from '../../reports/agent/check.ts'
import { type Context, EXIT, EXIT_BY_VERDICT, type Result } from '../command.ts'
import type { CheckFlags } from './check.ts'
import { runInspection } from './inspection.ts'

export function runCheck(context: Context, given: string, flags: CheckFlags): Promise<Result> {
  return runInspection(context, 'check', flags, async (judging) => {
    const set = chooseSet(judging.policy, flags.set)
    const item = await readOneItem(given, context.warn)
    if (set.gate && !flags.set && item.kind === 'record' && 'text' in item.fields)
      context.warn("these are the gate's questions, which are about tool calls; choose others with --set")
    if (set.builder?.name === 'action' && item.kind !== 'broken') {
      // Only the flag says where the worktree is. An item that named its own could escape it.
      for (const key of Object.keys(item.fields)) if (/^worktree$/i.test(key)) Reflect.deleteProperty(item.fields, key)
      Object.assign(item.fields, { worktree: resolve(context.cwd, flags.worktree) })
    }
    const entries = set.builder?.name === 'case' ? splitCases(item) : [item]
    const judged = await judging.judge(set, entries)
    const { report, unchecked } = summarizeCheck(judged)
    return {
      json: report,
      text: renderCheck(report, { given: entries.length, stopped: judged.stopped }),
      status: report.verdict ? EXIT_BY_VERDICT[report.verdict] : EXIT.failed,
      unchecked,
    }
  })
}
