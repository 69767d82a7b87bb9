import { resolve } from 'node:path'
import { listFindings } from '../../checks/supervision/several-sets.ts'
import { readOneItem, splitCases } from '../../datasets/sources/one-item.ts'
import { chooseSet } from '../../policy/load.ts'
import { VERDICTS } from '../../policy/types.ts'
import { explainUnjudged } from '../../reports/agent/ready.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { toLoggedAnswers } from '../../stages/item/log-line.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { toOneLine } from '../../util/terminal.ts'
import { EXIT } from '../flags/inspection.ts'
import { warn } from '../io.ts'
import type { CheckFlags } from './check.ts'
import { withJudging } from './judging.ts'

export function runCheck(given: string, flags: CheckFlags): Promise<void> {
  return withJudging('check', flags, async (judging) => {
    const set = chooseSet(judging.policy, flags.set)
    const item = await readOneItem(given, warn)
    if (set.gate && !flags.set && item.kind === 'record' && 'text' in item.fields)
      warn("these are the gate's questions, which are about tool calls; choose others with --set")
    if (set.builder?.name === 'action' && item.kind !== 'broken') {
      for (const key of Object.keys(item.fields)) if (/^worktree$/i.test(key)) Reflect.deleteProperty(item.fields, key)
      Object.assign(item.fields, { worktree: resolve(flags.worktree) })
    }
    const entries: Entry[] = set.builder?.name === 'case' ? splitCases(item) : [item]
    const { rows, stopped } = await judging.judge(set, entries)
    const items = rows.map((row) => ({
      item: row.item,
      verdict: row.verdict ?? null,
      status: row.status,
      source: row.source,
      because: row.verdict ? listFindings(row, set)[0]?.because : explainUnjudged(row),
      facts: row.facts,
      ...toLoggedAnswers(row, set),
    }))
    // A stop stands on part of the evidence. Nothing else does.
    const unchecked = stopped ?? items.find(({ verdict }) => !verdict)?.because
    const worst = VERDICTS.findLast((verdict) => items.some((each) => each.verdict === verdict))
    const verdict = worst && (unchecked === undefined || EXIT[worst] > 0) ? worst : null
    const lines = items.map(
      (each) =>
        `${entries.length > 1 ? `${toOneLine(each.item, 100)}: ` : ''}${each.verdict ?? 'no verdict'}${each.because ? `: ${each.because}` : ''}`,
    )
    const because = verdict ? items.find((each) => each.verdict === verdict)?.because : unchecked
    const text = [...lines, ...(rows.length < entries.length ? [`no verdict: ${stopped}`] : [])].join('\n')
    const result = { verdict, because, set: set.name, items }
    judging.finish(result, escapeForTerminal(text), {
      status: verdict ? EXIT[verdict] : 1,
      unchecked,
    })
  })
}
