import type { DuckDBConnection } from '@duckdb/node-api'
import { JUDGE_VERDICT } from '../../datasets/store/final-answers.ts'
import { hasOnlyLearner, type StoredRun } from '../../datasets/store/recording.ts'
import { literal, select } from '../../datasets/store/sql.ts'
import { judgmentsWithTextSql } from '../../datasets/store/texts.ts'
import { nameVerdict } from '../../policy/ask-words.ts'
import type { Answer, Question } from '../../policy/types.ts'
import type { LoggedRow } from '../../stages/item/log-line.ts'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import { formatItemText } from '../item-text.ts'
import { type Html, html } from './markup.ts'

export type EscalatedRow = Pick<
  LoggedRow,
  'item' | 'verdict' | 'answers' | 'signals' | 'learned' | 'reasoning' | 'state'
>

const MOST_ROWS = 2000
const LONGEST_TEXT = 500
/** With the charts, the page stays under 5 MB. */
const MOST_BYTES = 3_500_000

/** Reads a run's escalated items: first those whose re-ask failed, then those whose verdict the re-ask changed. */
export async function readEscalatedRows(db: DuckDBConnection, runId: string): Promise<EscalatedRow[]> {
  const own = `run_id = ${literal(runId)} AND escalated`
  const order = `reasoning.error.kind IS NULL, ${JUDGE_VERDICT} IS NOT DISTINCT FROM verdict, seq`
  const first = await select<{ seq: bigint }>(
    db,
    `SELECT seq FROM store.corrected WHERE ${own} ORDER BY ${order} LIMIT ${MOST_ROWS}`,
  )
  const rows = await select<{ json: string }>(
    db,
    `SELECT json_merge_patch('{}', to_json({item: item, verdict: verdict, answers: answers, signals: signals,
       learned: learned, reasoning: reasoning, state: left(state, ${LONGEST_TEXT * 8})})) AS json
     FROM ${judgmentsWithTextSql(`${own} AND seq IN (${[0, ...first.map(({ seq }) => seq)]})`)} ORDER BY ${order}`,
  )
  return rows.map(({ json }) => JSON.parse(json))
}

/** Renders as many rows as fit the page, and says how many of the run's `total` are left out. */
export function renderEscalationTable(rows: EscalatedRow[], total: number, run: StoredRun): Html {
  const { set, run_id } = run
  if (total === 0) return html`<p class="note">Nothing was escalated.</p>`
  const reasoned = rows.some(({ reasoning }) => reasoning)
  let bytes = 0
  const shown = rows
    .map((row) => renderRow(row, run, { reasoned }))
    .filter(({ text }) => {
      bytes += Buffer.byteLength(text)
      return bytes <= MOST_BYTES
    })
  const first = reasoned && `Failed reasoning calls ${hasOnlyLearner(run) ? '' : 'and changed verdicts '}come first. `
  const rest = html`${formatCount(total - shown.length)} of the ${formatCount(total)} are left out, and the search does not see them.
    To list all: <code>bouncer sql "FROM judgments WHERE escalated AND run_id = '${run_id}'"</code>`
  return html`
    <p class="note">${first}${set.storeState ? `Texts are cut at ${LONGEST_TEXT} characters.` : 'This run kept no text.'}
      ${shown.length < total && rest}</p>
    <p class="search"><input id="search" type="search" placeholder="Search" aria-label="Search the escalations">
      <output id="found" for="search">${formatCount(shown.length)} shown</output></p>
    <div class="scroll"><table id="escalations">
      <thead><tr><th>Item</th><th>Text</th><th>Question and answers</th><th>Verdict</th></tr></thead>
      <tbody>${shown}</tbody>
    </table></div>`
}

function renderRow(
  { item, verdict, answers, signals, learned, reasoning, state }: EscalatedRow,
  run: StoredRun,
  { reasoned }: { reasoned: boolean },
): Html {
  const { set } = run
  // A learner's answer is left out where the item was asked before the learner was finished, and may have taught it.
  const tiers = Object.entries({
    judge: answers,
    learner: reasoning?.sampled && reasoning.final ? undefined : learned?.answers,
    reasoning: reasoning?.answers,
  })
  const names = Object.keys(set.questions).filter((name) => tiers.some(([, given]) => given?.[name]))
  const named = names.filter((name) => signals.some(({ question }) => question === name))
  const asked = (named.length > 0 ? named : names).map((name) => {
    const question = set.questions[name] as Question
    const said = tiers.flatMap(([tier, given]) =>
      given?.[name] ? `${tier}: ${formatAnswer(question, given[name])}` : [],
    )
    return html`<p>${toOneLine(question.instructions, LONGEST_TEXT)}
      <small>${said.join(' · ')}</small></p>`
  })
  const isChanged = reasoning?.final && reasoning.judge_verdict !== verdict && !hasOnlyLearner(run)
  const was = isChanged ? `, was ${reasoning.judge_verdict ? nameVerdict(set, reasoning.judge_verdict) : 'none'}` : ''
  const cheap = learned ? 'the learner' : 'the judge'
  const by = reasoning?.error
    ? `${verdict ? `by ${cheap}; ` : ''}the reasoning call failed: ${toOneLine(reasoning.error.message, 200)}`
    : reasoned && `by ${reasoning?.final ? 'reasoning' : cheap}${was}${reasoning?.sampled ? ', sampled' : ''}`
  const reason = reasoning?.reason && html`<p><small>Reason: ${reasoning.reason}</small></p>`
  return html`<tr><td>${toOneLine(item, 120)}</td><td class="text">${state && formatItemText(state, LONGEST_TEXT)}</td><td>${asked}${reason}</td>
    <td><b class="verdict ${verdict ?? 'none'}">${verdict ? nameVerdict(set, verdict) : 'none'}</b> <small>${by}</small></td></tr>`
}

function formatAnswer(question: Question, { p, choice }: Answer): string {
  if (question.type === 'noul') {
    if (p === 0) return 'no'
    return p === 1 ? 'yes' : p.toFixed(2)
  }
  const label = question.type === 'score' ? question.criteria[Number(choice)] : choice
  return `${toOneLine(String(label), 80)}${p < 1 ? ` ${p.toFixed(2)}` : ''}`
}
