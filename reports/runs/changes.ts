import type { DuckDBConnection } from '@duckdb/node-api'
import { finalAnswerSql } from '../../datasets/store/final-answers.ts'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal, select, selectOne } from '../../datasets/store/sql.ts'
import type { QuestionDifference } from '../../engine/calibrate/scoring/differences.ts'
import { nameVerdict } from '../../policy/ask-words.ts'
import type { QuestionSet, Verdict } from '../../policy/types.ts'
import { countNoun, formatFields } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { renderListing, renderSection } from '../calibration/render.ts'
import { renderDifferences, renderFlips } from '../calibration/render-differences.ts'
import { renderTable } from '../table.ts'
import { compareAnswers } from './differences.ts'

/** Why an item's verdict can differ between two runs. The first cause that applies is reported. */
const CAUSES = {
  error: 'one run gave it no verdict',
  item: 'its text changed',
  reasoning: 'the reasoning model answered differently, or in one run only',
  rules: 'the rules changed',
  questions: 'the questions changed',
  learner: 'the learner answered differently, or in one run only',
  model: 'another model answered',
  answers: 'the same model answered differently',
}

interface Change {
  from: Verdict | null
  to: Verdict | null
  cause: keyof typeof CAUSES
}

export interface Changes {
  earlier: string
  later: string
  in_both: number
  only_earlier: number
  only_later: number
  changed: number
  groups: (Change & { n: number })[]
  /** `before` and `after` give the rule that decided, or the error. */
  changes: (Change & { item: string; before: string | null; after: string | null })[]
  questions: QuestionDifference[]
}

/** Matches two runs' items by id, counts the models' changed verdicts by cause, and lists the first `most` of them. */
export async function compareRuns(
  db: DuckDBConnection,
  earlier: StoredRun,
  later: StoredRun,
  most: number,
): Promise<Changes> {
  const names = [...new Set([earlier, later].flatMap(({ set }) => Object.keys(set.questions)))]
  const answerColumns = names
    .map(finalAnswerSql)
    .flatMap((answer) => [`${answer}.p`, `${answer}.choice`, `${answer}.score`])
  // Text is slow to read, and only a run from before `state_key` was stored needs it.
  const runsWithStateKey = await select(
    db,
    'SELECT DISTINCT run_id FROM store.judgment WHERE run_id IN ($1, $2) AND state_key IS NOT NULL',
    [earlier.run_id, later.run_id],
  )
  const text =
    runsWithStateKey.length === new Set([earlier.run_id, later.run_id]).size
      ? 'state_key'
      : 'coalesce(state_key, sha256(state)[:32]::UUID)'
  const comparableRowsSql = ({ run_id }: StoredRun): string => `(
    SELECT item, seq, status, verdict, row_number() OVER (PARTITION BY item ORDER BY seq) AS turn, source,
      corrected_with IS NOT NULL AS corrected, ${text} AS text, hash(${answerColumns}) AS said, coalesce(reasoning.final, false) AS reasoned,
      coalesce(learned.final, false) AS taught, map_values(answers)[1].model AS model
    FROM store.judgment WHERE run_id = ${literal(run_id)}
  )`
  await db.run(`
    CREATE TEMP TABLE paired AS
    SELECT a.seq AS old, b.seq AS new, a.verdict AS "from", b.verdict AS "to", CASE
      WHEN old IS NULL OR new IS NULL OR a.verdict IS NOT DISTINCT FROM b.verdict THEN NULL
      -- A model that was not asked, because a person had answered, has not changed its mind.
      WHEN a.corrected AND (a.verdict IS NULL OR b.reasoned > a.reasoned) THEN NULL
      WHEN b.corrected AND (b.verdict IS NULL OR a.reasoned > b.reasoned) THEN NULL
      WHEN (a.status = 'empty' OR b.status = 'empty') AND a.text <> b.text THEN 'item'
      WHEN a.verdict IS NULL OR b.verdict IS NULL THEN 'error'
      WHEN a.text <> b.text THEN 'item'
      WHEN a.reasoned <> b.reasoned THEN 'reasoning'
      WHEN a.said = b.said OR a.source <> 'judge' OR b.source <> 'judge' THEN 'rules'
      WHEN ${earlier.wordings[0] !== later.wordings[0]} THEN 'questions'
      WHEN a.reasoned THEN 'reasoning'
      WHEN a.taught OR b.taught THEN 'learner'
      WHEN a.model <> b.model OR ${earlier.backend !== later.backend} THEN 'model'
      ELSE 'answers' END AS cause
    FROM ${comparableRowsSql(earlier)} a FULL JOIN ${comparableRowsSql(later)} b USING (item, turn)`)
  const counts = await selectOne<Pick<Changes, 'in_both' | 'only_earlier' | 'only_later' | 'changed'>>(
    db,
    `SELECT count(old + new)::DOUBLE AS in_both, count(old) - in_both AS only_earlier, count(new) - in_both AS only_later,
       count(cause)::DOUBLE AS changed FROM paired`,
  )
  const reasonsSql = ({ run_id }: StoredRun): string => `(
    SELECT seq, item, coalesce(error.message, reason->>'name', concat_ws(' ', nullif(reason->>'question', 'default'),
      round((reason->>'p')::DOUBLE, 3), '(' || coalesce('rule ' || (reason->>'ruleIndex'), reason->>'kind') || ')')) AS why
    FROM store.judgment WHERE run_id = ${literal(run_id)}
  )`
  return {
    earlier: earlier.run_id,
    later: later.run_id,
    ...counts,
    groups: await select(
      db,
      'SELECT "from", "to", cause, count(*)::DOUBLE AS n FROM paired WHERE cause IS NOT NULL GROUP BY ALL ORDER BY n DESC, 1, 2, 3',
    ),
    changes: await select(
      db,
      `SELECT b.item, "from", "to", cause, a.why AS before, b.why AS after
       FROM (FROM paired WHERE cause IS NOT NULL ORDER BY new LIMIT ${most})
       JOIN ${reasonsSql(earlier)} a ON a.seq = old JOIN ${reasonsSql(later)} b ON b.seq = new ORDER BY new`,
    ),
    questions: await compareAnswers(db, earlier, later, most),
  }
}

export function renderChanges(found: Changes, earlier: QuestionSet, later: QuestionSet): string {
  const formatChange = ({ from, to }: Change): string =>
    `${from ? nameVerdict(earlier, from) : 'none'} → ${to ? nameVerdict(later, to) : 'none'}`
  const lines = formatFields([
    ['Earlier', `${found.earlier}, with ${countNoun(found.only_earlier, 'item')} that the later run lacks`],
    ['Later', `${found.later}, with ${countNoun(found.only_later, 'item')} that the earlier run lacks`],
    ['Changed', `${countNoun(found.changed, 'verdict')} of the ${countNoun(found.in_both, 'item')} in both`],
  ])
  return [
    ...renderFlips(found.questions),
    ...renderListing(
      'Changed verdicts',
      found.changed,
      ['item', 'verdict', 'cause', 'before', 'after'],
      found.changes.map((each) => [each.item, formatChange(each), each.cause, each.before, each.after]),
    ),
    ...renderSection(
      'By cause',
      found.changed > 0 &&
        renderTable(
          ['verdict', 'because', 'items'],
          found.groups.map((group) => [formatChange(group), CAUSES[group.cause], group.n]),
        ),
    ),
    ...renderDifferences(found.questions, ['earlier', 'later']),
    escapeForTerminal(lines),
  ].join('\n\n')
}
