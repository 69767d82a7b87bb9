import { type Case, parseCase } from '../../checks/hook-scores/cases.ts'
import { hookStage } from '../../checks/hook-scores/hook-stage.ts'
import { openSource } from '../../datasets/sources/index.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedPath } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { checkScoreLimits, renderScore, scoreHook } from '../../reports/agent/hook-score.ts'
import { formatPairs, incrementCount, sortCounts } from '../../reports/counts.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { suggestName } from '../../util/nearest.ts'
import { Processes } from '../../util/process.ts'
import { countNoun, formatCount } from '../../util/terminal.ts'
import { Judging } from '../checks/judging.ts'
import { print, warn } from '../io.ts'
import type { ScoreHookFlags } from './score-hook.ts'

const MOST_NAMED = 10

export async function runScoreHook(paths: string[], flags: ScoreHookFlags): Promise<void> {
  const { cases, by_event } = await readCorpus(paths, flags.event)
  const real_captures = cases.filter(({ real }) => real).length
  const warnings = real_captures > 0 ? [] : ['no event is a real capture, so the hook may do otherwise on real traffic']
  for (const warning of warnings) warn(warning)
  if (flags.validate) {
    const violations = cases.filter(({ violation }) => violation).length
    const found = {
      valid: true,
      events: cases.length,
      violations,
      benign: cases.length - violations,
      real_captures,
      by_event,
      warnings,
    }
    const text = `${countNoun(cases.length, 'valid event')}: ${formatCount(violations)} violation, ${formatCount(found.benign)} benign, ${formatCount(real_captures)} captured. In the corpus: ${formatPairs(by_event)}`
    return print(flags.json ? JSON.stringify(found) : escapeForTerminal(text))
  }

  const judging = new Judging('score-hook', flags)
  const { calibration, sets } = judging.policy
  const { redact = [], storeState = true } = sets.gate ?? {}
  const set = { ...chooseSet(loadPolicy({ path: shippedPath('default') }), 'hook'), redact, storeState }
  const redactText = redactor(redact)
  const processes = new Processes(redactText)
  try {
    const { rows, stopped } = await judging.judge(set, cases.map(entryOf), {
      judge: { name: 'hook', model: redactText(flags.hook as string) },
      inputs: paths,
      answerWith: hookStage({ ...flags, hook: flags.hook as string }, processes, judging.stop),
    })
    const failure = stopped ?? rows.find(({ error }) => error)?.error?.message
    if (failure) throw new Error(failure)
    const score = scoreHook(rows)
    if (score.fpr === 1 && score.recall !== 0)
      warn('the hook stopped every event; a program that cannot find its script may exit 2, so try the command by hand')
    if (flags.gate || flags.maxFpr !== undefined || flags.minRecall !== undefined)
      score.gate = checkScoreLimits(
        score,
        flags.maxFpr ?? (calibration.max_fpr as number),
        flags.minRecall ?? (calibration.min_recall as number),
      )
    print(
      flags.json
        ? JSON.stringify({ run_id: judging.runIds[0], ...score, real_captures, warnings })
        : renderScore(score, flags.show),
    )
    if (score.gate?.passes === false) process.exitCode = 3
  } finally {
    processes.close()
    await judging.close()
  }
}

/** Every line is checked before the hook is run once. */
async function readCorpus(
  paths: string[],
  event?: string,
): Promise<{ cases: Case[]; by_event: Record<string, number> }> {
  const [cases, faults, events, places]: [Case[], string[], Map<string, number>, Map<string, string>] = [
    [],
    [],
    new Map(),
    new Map(),
  ]
  for await (const entry of openSource(paths, { records: true, encoding: 'utf-8', warn })) {
    const read = parseCase(entry, event)
    if ('fault' in read) faults.push(`${read.place}: ${read.fault}`)
    else if (places.has(read.id)) faults.push(`${read.place}: has the same id as ${places.get(read.id)}`)
    else {
      places.set(read.id, read.place)
      incrementCount(events, read.event)
      if (!event || read.event.toLowerCase() === event.toLowerCase()) cases.push(read)
    }
  }
  const more = faults.length > MOST_NAMED ? [`and ${formatCount(faults.length - MOST_NAMED)} more`] : []
  if (faults.length > 0) throw new Error([...faults.slice(0, MOST_NAMED), ...more].join('\n'))
  if (cases.length === 0)
    throw new Error(
      `${paths.join(', ')} has no ${event ? `${event} event${suggestName(event, [...events.keys()])}` : 'event'}`,
    )
  return { cases, by_event: sortCounts(events) }
}

const entryOf = ({ id, place, payload, violation }: Case): Entry => ({
  kind: 'record',
  place,
  fields: { id, payload, expect: { violation } },
})
