// An item's final answers are the reasoning model's where they gave its verdict, and otherwise the judge's.
import type { Judgment } from '../../stages/item/judgment.ts'
import { literal } from './sql.ts'

type Row = Pick<Judgment, 'answers' | 'reasoning' | 'source'>

export const finalAnswers = ({ answers, reasoning }: Row): Row['answers'] =>
  reasoning?.final ? { ...answers, ...reasoning.answers } : answers

/** Over `store.judgment`. */
export const finalAnswerSql = (question: string): string =>
  `(coalesce(if(reasoning.final, reasoning.answers[${literal(question)}], NULL), answers[${literal(question)}]))`

/** The map of all final answers, over `store.judgment`. */
export const FINAL_ANSWERS = 'if(reasoning.final, map_concat(answers, reasoning.answers), answers)'

export const answeredBy = ({ reasoning, source }: Row): 'reasoning' | 'judge' | undefined =>
  reasoning?.final ? 'reasoning' : source === 'judge' ? 'judge' : undefined
