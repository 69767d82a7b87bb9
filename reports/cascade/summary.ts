import type { ChosenCut } from '../../engine/cascade/certify.ts'
import type { Guaranteed } from '../../engine/cascade/guarantee.ts'
import type { Summary } from '../../engine/run/types.ts'
import { LEARNER_ALONE } from '../../models/backend.ts'
import { PERSON } from '../../models/reasoners/person.ts'
import { countNoun, formatCount, formatPercent, labelList, toOneLine } from '../../util/terminal.ts'

export const formatExactPercent = (share: number): string => `${Number((share * 100).toPrecision(10))}%`

/** States in one sentence what a target promises and where that ends, or why it promises nothing. */
export function describeGuarantee(
  { targets, delta, items, holds, unanswered, cuts }: Guaranteed,
  reasoner?: string,
): string {
  const whom = reasoner === PERSON.name ? 'you' : 'the reasoning model'
  if (unanswered > 0)
    return `No promise is made, because ${countNoun(unanswered, 'escalated item')} got no answer from ${whom}; the same command asks again.`
  if (items === 0) return 'No promise is made, because no item reached a model.'
  if (!holds)
    return 'No promise is made, because the run stopped before the cut-off was chosen; the same command resumes.'
  const { agreement, precision, recall } = targets
  const claims = [
    agreement && `agree with ${whom} on at least ${formatExactPercent(agreement)} of the items`,
    precision && `have a precision of at least ${formatExactPercent(precision)} against ${whom}`,
    recall && `have a recall of at least ${formatExactPercent(recall)} against ${whom}`,
  ].filter(Boolean)
  const each = new Set(cuts.map(({ question }) => question)).size > 1 ? ' to each question' : ''
  return (
    `With probability at least ${formatExactPercent(1 - delta)}, the final answers${each} ${claims.join(' and ')} in this batch of ${formatCount(items)}, ` +
    'which says nothing about the truth or about other batches, models or wordings, and does not hold if you try several seeds and keep the best.'
  )
}

function describeCut({ question, metric, threshold, answers, evidence }: ChosenCut, tier: string): string {
  const at = Number(threshold?.toPrecision(4))
  const stands = {
    agreement: `answers with confidence ${at} or more`,
    precision: `yeses with p of ${at} or more`,
    recall: `noes with p under ${Math.min(at, 0.5)}`,
  }
  if (threshold !== null) return `${question}: the ${tier} keeps its ${stands[metric]}`
  if (answers === 0) return `${question}: no answer bears on ${metric}`
  const all = { agreement: 'answer', precision: 'yes', recall: 'no' }[metric]
  return `${question}: every ${all} escalated, since ${explainMissingCut(evidence)}`
}

function explainMissingCut(evidence: ChosenCut['evidence']): string {
  if (!('draws' in evidence)) return 'no cut-off passed the test on the sample'
  if (evidence.draws === 0) return 'there are fewer of them than --draws'
  return `the sample held too few yeses (${evidence.positives}); raise --draws for a larger one`
}

/** Lists the summary's lines about the reasoning model and the guarantee. A run with no reasoning model has none. */
export function listCascadeFacts({
  reasoning,
  guarantee,
  learning,
  backend: judge,
  sitting,
}: Partial<Summary> & { sitting?: { answered: number } }): [string, string][] {
  if (!reasoning) return []
  const { backend, models, asked, answered, changed, calls, cache_hits, input_tokens, output_tokens } = reasoning
  const named = models.filter((model) => model !== 'command').join(', ')
  const tokensOut = output_tokens === null ? '-' : formatCount(output_tokens)
  const tokens = input_tokens ? `, ${formatCount(input_tokens)} tokens in, ${tokensOut} out` : ''
  const changes = judge === LEARNER_ALONE.name ? '' : `, and changed ${countNoun(changed, 'verdict')}`
  const isPerson = backend === PERSON.name
  const byPerson = [
    `answered ${formatCount(answered)} of the ${countNoun(asked, 'item')} that needed you, copies included${changes}`,
    ...(sitting ? [`gave ${countNoun(sitting.answered, 'answer')} in this sitting`] : []),
  ]
  const lines = isPerson
    ? labelList('You', byPerson)
    : labelList('Reasoning', [
        `${toOneLine(backend, 100)}${named && ` (${named})`}${reasoning.blind ? ', blind' : ''}`,
        `answered ${formatCount(answered)} of ${formatCount(asked)}${changes}`,
        `${countNoun(calls, 'call')}${tokens}, ${countNoun(cache_hits, 'cache hit')}`,
        ...reasoning.failures.map(
          ({ kind, count: n, example }) =>
            `${formatCount(n)} got no answer (${kind}), first ${toOneLine(example, 1200)}`,
        ),
      ])
  if (!guarantee) return lines
  const { cuts, sampled, seed } = guarantee
  const certifying = countNoun(learning?.certifying ?? sampled, 'sampled item')
  const sample = cuts.length > 0 ? [`chosen on ${certifying}, with seed ${seed}`] : []
  return [
    ...lines,
    ...labelList('Cut-off', [
      ...cuts.map((cut) => describeCut(cut, learning?.answered ? 'learner' : 'judge')),
      ...sample,
    ]),
    ...labelList('Learner', learning?.examples ? [describeLearning(learning)] : []),
    ['Promise', describeGuarantee(guarantee, backend)],
    ...labelList('Saved', guarantee.holds ? [describeSavings(guarantee, asked, backend)] : []),
  ]
}

function describeLearning({ examples, remembered, embedding, answered }: NonNullable<Summary['learning']>): string {
  const earlier = remembered > 0 ? `, ${formatCount(remembered)} of them from earlier runs` : ''
  const features = embedding ? ' with a sentence embedding' : ''
  return `trained${features} on ${countNoun(examples, 'answer')}${earlier}, and answered ${countNoun(answered, 'item')}`
}

/** Says in one sentence how many items the reasoning model saw, what was promised, and what was saved. */
export function describeSavings({ items, targets }: Guaranteed, asked: number, reasoner?: string): string {
  const promised = Object.entries(targets).map(([metric, share]) => `${formatExactPercent(share)} ${metric}`)
  const [who, effort] =
    reasoner === PERSON.name ? ['You answered', 'the reading'] : ['The reasoning model saw', 'its calls']
  return `${who} ${formatCount(asked)} of ${countNoun(items, 'item')}, for a promise of ${promised.join(' and ')}, which saved ${formatPercent(1 - asked / items, 1)} of ${effort}.`
}
