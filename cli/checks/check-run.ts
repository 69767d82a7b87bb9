import { resolve } from 'node:path'
import { applyGivenChoice } from '../../checks/given-choice.ts'
import { applyMoneyLimit } from '../../checks/money-limit.ts'
import { readOneItem, splitCases } from '../../datasets/sources/one-item.ts'
import { chooseSet } from '../../policy/load.ts'
import { renderCheck, summarizeCheck } from '../../reports/agent/check.ts'
import { type Context, EXIT, EXIT_BY_VERDICT, type Result } from '../command.ts'
import type { CheckFlags } from './check.ts'
import { runInspection } from './inspection.ts'

export function runCheck(context: Context, given: string, flags: CheckFlags): Promise<Result> {
  return runInspection(context, 'check', flags, async (judging) => {
    const named = chooseSet(judging.policy, flags.set)
    const set = flags.moneyLimit === undefined ? named : applyMoneyLimit(named, flags.moneyLimit)
    const item = await readOneItem(given, context.warn)
    if (set.gate && !flags.set && item.kind === 'record' && 'text' in item.fields)
      context.warn("without --set, the gate's questions about tool calls are asked; for other text, try --set content")
    if (set.builder?.name === 'action' && item.kind !== 'broken') {
      // Only the flag says where the worktree is. An item that named its own could escape it.
      for (const key of Object.keys(item.fields)) if (/^worktree$/i.test(key)) Reflect.deleteProperty(item.fields, key)
      Object.assign(item.fields, { worktree: resolve(context.cwd, flags.worktree) })
    }
    const isChain = set.builder?.name === 'case'
    const entries = isChain ? splitCases(item) : [item]
    const choice = isChain && item.kind === 'record' ? applyGivenChoice(set, item.fields) : undefined
    const judged = await judging.judge(choice?.set ?? set, entries)
    const { report, unchecked } = summarizeCheck(judged)
    return {
      json: report,
      text: renderCheck(report, { given: entries.length, stopped: judged.stopped, choice: choice?.name }),
      status: report.verdict ? EXIT_BY_VERDICT[report.verdict] : EXIT.failed,
      unchecked,
    }
  })
}
