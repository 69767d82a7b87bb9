import type { Cause } from '../../engine/run/causes.ts'
import type { Plan } from '../../engine/run/dry-run.ts'
import type { Summary } from '../../engine/run/types.ts'
import { LEARNER_ALONE } from '../../models/backend.ts'
import { isAskSet, nameVerdict, SURE } from '../../policy/ask-words.ts'
import { decide } from '../../policy/rules.ts'
import type { Answer, Question, QuestionSet, Verdict } from '../../policy/types.ts'
import { findLabel } from '../../stages/item/plain-answer.ts'
import { countNoun, formatCount, formatDuration, formatFields, labelList, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { listCascadeFacts } from '../cascade/summary.ts'
import { describeDollars, listEstimateLines } from '../dollars.ts'
import { renderTable } from '../table.ts'
import type { RepeatedIds, TopItem } from './findings.ts'

export interface RunReport extends Summary {
  repeated_ids?: RepeatedIds
  top?: TopItem[]
  /** What a target promises, and its limits. */
  promise?: string
  /** With `--reasoning me`: how many answers the user gave this time. */
  sitting?: { answered: number }
  manifest?: string
  out?: string
  /** Why the store or a file could not be written. */
  error?: string
  next_query: string
}

const LEARNER_BACKEND = `${LEARNER_ALONE.name} (no judge: the learner is trained during the run)`

export function suggestQuery({ run_id, reasoning, corrected }: Summary, set: QuestionSet): string {
  const prefix = reasoning || corrected > 0 ? 'final_' : ''
  const p = `${prefix}p`
  const answer = Object.values(set.questions).some(({ type }) => type !== 'noul') ? `${prefix}choice, ${p}` : p
  return `SELECT item, verdict, question, ${answer} FROM judgments JOIN answers USING (run_id, seq, item) WHERE run_id = '${run_id}' ORDER BY ${p} DESC LIMIT 20`
}

export function renderRun(report: RunReport, set: QuestionSet): string {
  const { run_id, items, judged, escalated, wall_ms, repeated_ids: repeated } = report
  const rate = (items / Math.max(wall_ms, 1)) * 1000
  const tokens =
    report.input_tokens > 0
      ? `, ${formatCount(report.input_tokens)} tokens in, ${formatCount(report.output_tokens)} out`
      : ''
  const first = repeated?.examples[0]
  const hasJudge = report.backend !== LEARNER_ALONE.name
  // Under a target, an item may be escalated although it has no verdict.
  const eligible = Math.max(judged, report.guarantee?.items ?? 0)
  const lines = formatFields([
    [
      'Judged',
      `${formatCount(judged)} of ${countNoun(items, 'item')} in ${formatDuration(wall_ms)} (${rate.toFixed(rate < 10 ? 1 : 0)} a second)`,
    ],
    ['Job', report.job],
    ['Unchanged', describeUnchanged(report, set)],
    ['Backend', hasJudge ? `${report.backend} (${report.models.join(', ') || report.model})` : LEARNER_BACKEND],
    ['Caveat', report.caveat],
    ...listOutcomes(report, set),
    ['Corrected', report.corrected > 0 && `${countNoun(report.corrected, 'item')}, by a person`],
    [
      'Escalated',
      // What the user answers is settled, so the count would leave it out. The line "You" has it.
      judged > 0 &&
        !report.sitting &&
        `${formatCount(escalated)} of ${formatCount(eligible)} (${((escalated / eligible) * 100).toFixed(1)}%)`,
    ],
    ['Cost', hasJudge && `${countNoun(report.calls, 'call')}${tokens}, ${countNoun(report.cache_hits, 'cache hit')}`],
    ...labelList(
      'Doubtful',
      report.doubts.map(({ kind, count: n }) => `${formatCount(n)}: ${kind}`),
    ),
    ...listCascadeFacts(report),
    ['Dollars', describeDollars(report)],
    ['Caveat', report.reasoning?.caveat && `${report.reasoning.backend}: ${report.reasoning.caveat}`],
    ...listInputFacts(report),
    [
      'Repeated',
      first &&
        `${countNoun(repeated.count, 'id')}, such as ${first.item} (${first.places.join(', ')}); every row is kept`,
    ],
    ['Stopped', report.stopped_because !== null && `${report.stop_message}. ${describeResuming(report)}`],
    ['Manifest', report.manifest],
    ['Results', report.out],
    ['Next', `bouncer sql "${report.next_query}"`],
    [
      '',
      report.failures.length > 0 &&
        `bouncer sql "SELECT item, place, error FROM judgments WHERE run_id = '${run_id}' AND status IN ('failed', 'incomplete')"`,
    ],
    ['', report.skipped > 0 && `bouncer sql "FROM skipped WHERE run_id = '${run_id}'"`],
  ])
  return `${report.top ? `${renderTop(report.top, set)}\n` : ''}${escapeForTerminal(lines)}`
}

/** The questions of `--ask` get a line of answers each. Any other set has verdicts. */
function listOutcomes({ answers, verdicts }: Summary, set: QuestionSet): [string, string][] {
  if (!answers) return [['Verdicts', listVerdicts(verdicts, set)]]
  const questions = Object.entries(answers)
  const lines = questions.map(([name, counts]) => {
    const listed = listCounts(Object.entries(counts))
    return listed && questions.length > 1 ? `${name}: ${listed}` : listed
  })
  return labelList('Answers', lines.filter(Boolean))
}

function listVerdicts(verdicts: Summary['verdicts'], set: QuestionSet): string {
  return listCounts(Object.entries(verdicts).map(([verdict, n]) => [nameVerdict(set, verdict as Verdict), n]))
}

function listCounts(counts: [string, number][]): string {
  const given = counts.filter(([, n]) => n > 0)
  // A label such as `3` would run into its count.
  const show = (name: string): string => (/\d$/.test(name) ? `"${name}"` : name)
  return given.map(([name, n]) => `${show(toOneLine(name, 40))} ${formatCount(n)}`).join(', ')
}

function describeUnchanged({ unchanged, standing_verdicts }: Summary, set: QuestionSet): string | undefined {
  if (unchanged === undefined || !standing_verdicts) return undefined
  const standing = listVerdicts(standing_verdicts, set)
  return `${countNoun(unchanged, 'item')} passed over, as already delivered${standing && `; still standing: ${standing}`}`
}

function describeResuming({ stopped_because }: Summary): string {
  if (['limit', 'max_tokens', 'max_cost'].includes(stopped_because as string))
    return 'What is answered costs nothing next time'
  return 'The same command resumes'
}

function renderTop(top: TopItem[], set: QuestionSet): string {
  const rows = top.map(({ item, question, p, choice, score, verdict, preview }) => [
    item,
    question,
    describeAnswer(set, question, { p, choice, score }),
    verdict && nameTopVerdict(set, verdict as Verdict, question, { p, choice: choice ?? undefined }),
    preview && formatPreview(preview),
  ])
  return renderTable(['item', 'question', 'answer', 'verdict', 'text'], rows)
}

/** A score is its expected level, counted from 0. For `--scale`, whose levels may be numbers, it is the likeliest one's name. */
function describeAnswer(
  set: QuestionSet,
  name: string,
  { p, choice, score }: Pick<TopItem, 'p' | 'choice' | 'score'>,
): string | number {
  if (choice === null) return score ?? p
  if (!isAskSet(set)) return score ?? `${choice} ${p.toFixed(2)}`
  return `${findLabel(set.questions[name] as Question, { p, choice })} ${p.toFixed(2)}`
}

/** Beside one of several questions of `--ask`, the word is about that question's answer, unless the item is unsure. */
function nameTopVerdict(set: QuestionSet, verdict: Verdict, question: string, answer: Answer): string {
  if (!isAskSet(set) || verdict === 'ask') return nameVerdict(set, verdict)
  const own = decide(set, { [question]: answer }).verdict
  return answer.choice !== undefined && own === 'allow' ? SURE : nameVerdict(set, own)
}

const DOCUMENT = /\.(?:doc|odt|rtf|pptx?|epub)$/i

function listInputFacts({
  fields,
  redacted,
  empty,
  failures,
  skips,
}: Summary | Plan): Parameters<typeof formatFields>[0] {
  const describeCause = ({ kind, count, example }: Cause): string =>
    `${formatCount(count)} ${kind}, first ${toOneLine(example, 400)}`
  return [
    ['Sent', toOneLine(fields.sent.join(', '), 400)],
    ['Withheld', toOneLine(fields.withheld.join(', '), 400)],
    ['Redacted', redacted > 0 && countNoun(redacted, 'item')],
    ['Empty', empty > 0 && `${countNoun(empty, 'item')} with no text to judge, for which no model is asked`],
    ...labelList('Failures', failures.map(describeCause)),
    ...labelList('Skipped', skips.map(describeCause)),
    [
      '',
      skips.some(({ example }) => DOCUMENT.test(example)) &&
        "A converter reads documents: --extract '.odt=pandoc -t plain {}'",
    ],
  ]
}

export function renderPlan(plan: Plan): string {
  const hasJudge = plan.backend !== LEARNER_ALONE.name
  const fewest = plan.fewest_reasoning_calls
  const spared = hasJudge ? `, of which ${formatCount(plan.cache_hits)} are cached or repeated` : ''
  const lines = formatFields([
    ['Dry run', 'nothing was sent or stored'],
    ['Backend', hasJudge ? `${plan.backend} (${plan.model})` : LEARNER_BACKEND],
    ['Items', `${formatCount(plan.items)}${spared}`],
    ['Calls', hasJudge && formatCount(plan.calls)],
    ['Tokens', hasJudge && `about ${formatCount(plan.estimated_tokens)}`],
    [
      'Reasoning',
      fewest !== undefined &&
        fewest !== plan.most_reasoning_calls &&
        `at least ${countNoun(fewest, 'call')} for this target, with nothing remembered, and at most one for each item`,
    ],
    ...labelList('Dollars', listEstimateLines(plan)),
    ...listInputFacts(plan),
    ['Stopped', plan.stopped_because ?? undefined],
  ])
  const sample = plan.sample.map((request, index) => `\n\nRequest ${index + 1}:\n${JSON.stringify(request, null, 2)}`)
  return escapeForTerminal(lines + sample.join(''))
}

/** Shows the start of a state without its JSON, which is cut and so cannot be parsed. */
function formatPreview(start: string): string {
  return start
    .replace(/^\{"[^"]*":"?|"?\}$/g, '')
    .replace(/(?<!\\)"?,"[^"\\]*":"?/g, ' | ')
    .replace(/\\(["\\nrt])/g, (_, escaped: string) => (/[nrt]/.test(escaped) ? ' ' : escaped))
}
