import type { Questions } from '../../policy/types.ts'
import type { Reply, Request } from '../backend.ts'
import {
  buildReplySchema,
  parseModelAnswers,
  REASONER_SYSTEM_PROMPT,
  type SplitPrompt,
  splitReasonerPrompt,
} from '../reasoners/prompt.ts'
import { buildJudgeSchema, parseJudgeAnswers, splitJudgePrompt } from './self-report.ts'

/** What a language model is asked as a reasoner or as a judge, whichever API carries it. */
export interface Role {
  flag: '--reasoning' | '--backend'
  modelFlag: '--reasoning-model' | '--model'
  extraBodyVariable: string
  caveat?: string
  system: string
  writePrompt(request: Request): SplitPrompt
  buildSchema(questions: Questions): Record<string, unknown>
  /** Throws a `BackendError` for a text that holds no answers. */
  parse(text: unknown, questions: Questions): Pick<Reply, 'answers' | 'reason'>
}

export const REASONER: Role = {
  flag: '--reasoning',
  modelFlag: '--reasoning-model',
  extraBodyVariable: 'BOUNCER_REASONING_EXTRA_BODY',
  system: REASONER_SYSTEM_PROMPT,
  writePrompt: splitReasonerPrompt,
  buildSchema: buildReplySchema,
  parse: parseModelAnswers,
}

export const JUDGE: Role = {
  flag: '--backend',
  modelFlag: '--model',
  extraBodyVariable: 'BOUNCER_JUDGE_EXTRA_BODY',
  caveat: 'its confidence is self-reported, so calibrate it or use --target before you rely on a threshold',
  system: REASONER_SYSTEM_PROMPT,
  writePrompt: splitJudgePrompt,
  buildSchema: buildJudgeSchema,
  parse: parseJudgeAnswers,
}
