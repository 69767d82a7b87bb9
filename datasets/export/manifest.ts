import { join } from 'node:path'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toEscalation } from '../../stages/item/log-line.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { toWellFormedJson } from '../store/journal.ts'
import type { ExportedRun } from './exported-run.ts'
import { describeOpinions } from './log.ts'
import { OrderedLines } from './ordered-lines.ts'

const LISTS = ['items', 'unjudged', 'incomplete'] as const

/** The items that need a second opinion, as one JSON document in the original Bouncer's format. */
export class Manifest {
  private readonly lists: Record<(typeof LISTS)[number], OrderedLines>
  private escalatedWithoutVerdict = 0

  constructor(private readonly run: ExportedRun) {
    const list = (): OrderedLines => new OrderedLines(join(run.scratch, makeUniqueName('manifest')))
    this.lists = { items: list(), unjudged: list(), incomplete: list() }
  }

  add(row: Judgment): void {
    const { seq, item, error, reason, state } = row
    if (row.escalated) {
      if (!row.verdict) this.escalatedWithoutVerdict++
      const entry = {
        ...toEscalation(row, this.run.set),
        state,
        ...((row.reasoning || row.person) && describeOpinions(row)),
      }
      this.lists.items.add(seq, `,\n${toWellFormedJson(entry)}`)
    }
    if (row.verdict || row.status === 'empty') return
    const because = error?.message ?? (reason?.kind === 'rules-only' ? 'there was no judge' : 'its state was truncated')
    this.lists[row.status === 'failed' ? 'unjudged' : 'incomplete'].add(
      seq,
      `,\n${toWellFormedJson({ item, because })}`,
    )
  }

  *chunks(counts: {
    models: string[]
    judged: number
    escalated: number
    stopped_because: string | null
  }): Generator<string | Buffer> {
    const { id, policy, set, backend } = this.run
    const { models, judged, escalated, stopped_because } = counts
    // Under a target, an item may be escalated although it has no verdict.
    const eligible = judged + this.escalatedWithoutVerdict
    const head = {
      set: set.name,
      backend,
      models: models.length > 0 ? models : undefined,
      policy: policyFingerprints(policy, set),
      questions: set.questions,
      itemsJudged: judged,
      escalationRate: eligible === 0 ? 0 : escalated / eligible,
      runId: id,
      stoppedBecause: stopped_because,
    }
    yield JSON.stringify(head).slice(0, -1)
    for (const name of LISTS) {
      yield `,\n"${name}":[`
      yield* this.lists[name].chunks(','.length)
      this.lists[name].close()
      yield ']'
    }
    yield '}\n'
  }
}
