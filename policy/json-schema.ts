import * as z from 'zod'
import { policyFile } from './schema.ts'
import { type JsonSchema, shorthands } from './schema-parts.ts'

/** Shown by an editor beside a key of this name. */
const MEANINGS: Record<string, string> = {
  extends: 'Start from the shipped policy, and write only your changes.',
  backend:
    'auto, jev, jev@<url>, openrouter, local, chat@<url>, anthropic, openai, gemini, azure, ollama, embedded, learned@<name>, rules or mock.',
  model: "The backend's model.",
  mode: 'What the gate does with a verdict. observe only logs it.',
  timeout_ms: 'How long a hook waits for the judge.',
  on_error: 'What the gate does when the judge fails. Neither choice allows a call.',
  hooks: 'The hooks beside the gate, each with its mode.',
  constraints: 'Your own rules for the agent, which the supervision hook checks each edit against.',
  calibration: 'The bars that "bouncer calibrate" holds questions and backends to.',
  prices: 'Dollars for a million tokens, by model. They override the price list.',
  confirm_above_dollars: 'At a terminal, a run that could cost more than this asks first.',
  policies: 'The sets, by name. A set is questions, and rules that turn their answers into a verdict.',
  gate: "The set for Claude Code's tool calls.",
  questions: 'By name. null removes an inherited one.',
  probe_questions: 'Asked and stored, but never used in a rule.',
  type: 'noul is yes or no, choice is one label of several, and score is a level on a scale.',
  instructions: 'The question. Ask one literal thing.',
  criteria: 'What yes and no mean, the labels of a choice, or the levels of a score, lowest first.',
  needs: 'Skip the question when one of these fields is empty.',
  parts:
    'For split text: any keeps the highest answer, and all the lowest. Without it, parts that disagree are doubtful.',
  rules: 'The first that matches decides.',
  when: 'Every test here must hold.',
  p: 'A test of the probability: ">=0.8", "<0.2" or "0.4..0.8".',
  is: 'The label of a choice or the value of a fact, or a list of them.',
  level: 'A test of a score, counted from 0: ">=1.5".',
  because: 'The reason that is shown with the verdict.',
  escalate: 'The answers that deserve a second opinion. Without it, every ask and deny does.',
  state: 'The fields that are sent. "field: 4000" caps the characters.',
  facts: 'Worked out in code from a field. The judge reads them, and rules can test them.',
  long: 'split judges long text in parts. A cut item is never allowed.',
  redact: 'Kinds of personal data, or patterns, to remove besides credentials.',
  store_state: "false keeps items' text out of the store.",
  hard_rules: 'Stops that need no model.',
  fast_path: 'Commands that are allowed with no model.',
  shell: 'Tables that tell how programs read their arguments.',
}

/** The shape of a policy file, for editors. What a file means, such as the questions that a rule names, is not in it. */
export function jsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(policyFile, {
    target: 'draft-7',
    io: 'input',
    reused: 'ref',
    override({ zodSchema, jsonSchema: node }) {
      const { properties = {} } = node
      for (const [key, property] of Object.entries(properties))
        if (Object.hasOwn(MEANINGS, key)) properties[key] = { description: MEANINGS[key], ...(property as JsonSchema) }
      const short = zodSchema instanceof z.ZodPipe && shorthands.get(zodSchema.in)
      if (!short || node.anyOf) return
      const long = { ...node }
      for (const key of Object.keys(node)) delete node[key]
      node.anyOf = [short(long), long]
    },
  })
  return { title: 'Bouncer policy', ...schema }
}
