import { isCurrent, readVariants, writeStamps } from '../../engine/calibrate/variants.ts'
import { loadQuestions } from '../../engine/questions.ts'
import { shippedFixtures } from '../../policy/locate.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import { print } from '../io.ts'
import { HOST } from '../running/host.ts'
import { toQuestionSettings } from '../running/settings.ts'
import type { CalibrateFlags } from './calibrate.ts'

export async function runStamp(flags: CalibrateFlags): Promise<void> {
  const { stamp: names = [], restamp, json } = flags
  const { set } = loadQuestions(toQuestionSettings(flags), HOST)
  const all = names.includes('all') && !Object.hasOwn(set.questions, 'all')
  if (all && restamp)
    throw new Error('--restamp needs the questions by name, since each stale variant must be read again')
  const unknown = names.find((name) => !all && !Object.hasOwn(set.questions, name))
  if (unknown) throw new Error(`--stamp: no question "${unknown}"${suggestName(unknown, Object.keys(set.questions))}`)

  const variants = await readVariants(flags.variants ?? shippedFixtures('variants'), set, !flags.variants)
  const due = variants.filter(
    (each) => (all || names.includes(each.question)) && (!each.base || (restamp && !isCurrent(each, set))),
  )
  writeStamps(due, set)
  const stale = variants
    .filter((each) => each.base && !isCurrent(each, set))
    .map(({ place, question }) => ({ place, question }))
  const lines = stale.map(
    ({ place, question }) => `${place} is stale; if it still fits the question, run --stamp ${question} --restamp`,
  )
  print(
    json
      ? JSON.stringify({ stamped: due.length, stale })
      : escapeForTerminal([`Stamped ${countNoun(due.length, 'variant')}.`, ...lines].join('\n')),
  )
  if (stale.length > 0) process.exitCode = 1
}
