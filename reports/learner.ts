import type { LearnedQuestion, LearnReport, SourceRun } from '../engine/learning/saved/types.ts'
import { splitName } from '../policy/asked.ts'
import { countNoun, formatCount, formatFields, formatPercent, labelList } from '../util/terminal.ts'
import { renderTable } from './table.ts'

/** What `bouncer learn` prints: the cross-validated scores, where the learner is, and how to use it. */
export function renderLearner(report: LearnReport): string {
  const { questions, folds, run, path, bytes, model } = report
  const rows = Object.entries(questions).map(([name, { examples, accuracy, baseline, precision, recall }]) => [
    name,
    formatCount(examples),
    ...[accuracy, precision, recall, baseline].map((share) => formatPercent(share, 1)),
  ])
  const hasChoice = Object.values(questions).some(({ type }) => type !== 'noul')
  const method = [
    `cross-validated in ${folds} folds, with identical texts counted once`,
    ...(hasChoice ? ["a choice's or score's precision and recall are means over its labels"] : []),
    ...(run?.has_hard_examples
      ? ['a run picks hard items as its examples, so these usually understate the accuracy on the whole input']
      : []),
  ]
  return [
    renderTable(['Question', 'Examples', 'Accuracy', 'Precision', 'Recall', 'Commonest label'], rows),
    formatFields([
      ...labelList('Scores', method),
      ['Run', run && `${run.run_id}, with the earlier runs of the job ${run.job}`],
      ['Promised', run?.certified && describeCertified(run.certified)],
      ['Saved', `${path} (${formatCount(Math.ceil(bytes / 1024))} KB, model ${model})`],
      ['Use it', `bouncer judge <path> ${listFlags(report).map(quoteForShell).join(' ')}`],
      ['', 'No guarantee holds for its answers unless you add --reasoning and --target.'],
    ]),
  ].join('\n')
}

function describeCertified({ targets, items }: NonNullable<SourceRun['certified']>): string {
  const promised = Object.entries(targets).map(([metric, share]) => `${formatPercent(share, 1)} ${metric}`)
  return `${promised.join(' and ')} on that run's ${countNoun(items, 'item')}, with the reasoning model answering the hardest`
}

function listFlags({ set, policy, fields, questions, backend }: LearnReport): string[] {
  const asked = Object.entries(questions).flatMap(([name, question]) => [
    '--ask',
    writeQuestion(name, question),
    ...writeLabels(question),
  ])
  const chosen = set === 'ask' ? asked : [...(policy ? ['--policy', policy] : []), '--set', set]
  return [...chosen, ...(fields ? ['--fields', fields.join(',')] : []), '--backend', backend]
}

function writeQuestion(name: string, { instructions }: LearnedQuestion): string {
  return /^answer\d*$/.test(name) && !splitName(instructions).name ? instructions : `${name}=${instructions}`
}

/** A comma would split a label or its description, so such labels have to come from the user's file. */
function writeLabels({ type, criteria = {} }: LearnedQuestion): string[] {
  if (type === 'noul') return []
  const entries = Array.isArray(criteria)
    ? criteria
    : Object.entries(criteria).map(([label, description]) => (description ? `${label}: ${description}` : label))
  const written = entries.some((entry) => entry.includes(',')) ? '@<file>' : entries.join(',')
  return [type === 'choice' ? '--choose' : '--scale', written]
}

function quoteForShell(word: string): string {
  if (/^[\w@./,-]+$/.test(word)) return word
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`
}
