import { shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import type { ChosenCut } from '../../engine/cascade/certify.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import { drawBarChart, drawHistogram, drawReliability, type ReliabilityPoint } from './charts.ts'
import { BINS, type Bin, type CheapTier, type RunData } from './data.ts'
import { type Html, html } from './markup.ts'

const RELIABILITY_BINS = 10
const MOST_LABELS = 12

const sum = (bins: Bin[], key: Exclude<keyof Bin, 'choice'>): number => bins.reduce((all, bin) => all + bin[key], 0)

function groupBins<Key>(bins: Bin[], getKey: (bin: Bin) => Key): [Key, Bin[]][] {
  return [...new Set(bins.map(getKey))].map((key) => [key, bins.filter((bin) => getKey(bin) === key)])
}

/** Renders a question's histogram, its reliability curve if it has labels, and the counts of a choice's or score's answers. */
export function renderQuestionSection(
  { name, question, bins }: RunData['questions'][number],
  { run, about: { summary }, tier }: RunData,
): Html {
  const cuts = summary?.guarantee?.cuts ?? []
  const isLearner = tier === 'learner'
  const yesNo = question.type === 'noul'
  const heading = html`<h3>${toOneLine(question.instructions, 1000)} <small>${toOneLine(name, 100)}</small></h3>`
  if (bins.length === 0) return html`${heading}<p class="note">The ${tier} answered it for no item.</p>`
  const columns = groupBins(bins, ({ bin }) => bin).map(([bin, own]) => ({
    from: bin / BINS,
    to: (bin + 1) / BINS,
    n: sum(own, 'n'),
    escalated: sum(own, 'escalated'),
  }))
  const thresholds = listThresholds(name, question, run.set, cuts)
  const labelled = sum(bins, 'labelled')
  return html`${heading}
    <div class="charts">
      <figure>${drawHistogram(columns, thresholds, yesNo ? 'probability of yes' : 'probability of the likeliest answer')}
        <figcaption>${formatCount(sum(bins, 'n'))} answers by the ${tier}, with the <span class="key">escalated</span> ones in colour.
          ${isLearner && 'It is sure of those that it was trained on.'}
          ${thresholds.length > 0 && `Dashed lines are the ${cuts.length > 0 ? "rules' and the target's" : "policy's"} thresholds.`}</figcaption></figure>
      ${
        labelled > 0 &&
        html`<figure>${drawReliability(listReliabilityPoints(bins), yesNo ? 'share labelled yes' : 'share that was right', tier)}
          <figcaption>Reliability on ${formatCount(labelled)} labelled answers${isLearner && ' that the learner kept'}, with 95% intervals. On the diagonal, a probability means what it says.</figcaption></figure>`
      }
      ${!yesNo && drawChoices(question, bins, tier)}
    </div>`
}

function listThresholds(name: string, { type }: Question, set: QuestionSet, cuts: ChosenCut[]): number[] {
  const conditions = [...set.rules.map(({ when }) => when), ...(cuts.length > 0 ? [] : (set.escalate ?? []))].flat()
  const own = conditions.filter(({ question }) => question === name || (question === 'any' && type === 'noul'))
  const chosen = cuts.flatMap(({ question, metric, threshold }) => {
    if (question !== name || threshold === null) return []
    if (metric === 'recall') return Math.min(threshold, 0.5)
    return metric === 'agreement' && type === 'noul' ? [threshold, 1 - threshold] : threshold
  })
  return [...new Set([...own.flatMap(({ p = {} }) => Object.values<number>({ ...p })), ...chosen])].sort(
    (a, b) => a - b,
  )
}

function listReliabilityPoints(bins: Bin[]): ReliabilityPoint[] {
  const wide = groupBins(bins, ({ bin }) => Math.floor((bin * RELIABILITY_BINS) / BINS))
  return wide.flatMap(([, own]) => {
    const n = sum(own, 'labelled')
    const hits = sum(own, 'hits')
    const [low, high] = shareInterval(hits, n) ?? [0, 1]
    return n > 0 ? { p: sum(own, 'labelled_p') / n, share: hits / n, low, high, n } : []
  })
}

function drawChoices(question: Question, bins: Bin[], tier: CheapTier): Html {
  const counted = groupBins(bins, ({ choice }) => String(choice)).map(([label, own]) => ({ label, n: sum(own, 'n') }))
  const bars =
    question.type === 'score'
      ? question.criteria.map((label, level) => ({
          label,
          n: counted.find((bar) => bar.label === String(level))?.n ?? 0,
        }))
      : counted.sort((a, b) => b.n - a.n)
  const more = bars.length > MOST_LABELS && ` The ${bars.length - MOST_LABELS} rarest are left out.`
  return html`<figure>${drawBarChart('Answers by label', bars.slice(0, MOST_LABELS))}<figcaption>The ${tier}'s answers.${more}</figcaption></figure>`
}
