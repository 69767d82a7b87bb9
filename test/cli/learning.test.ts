import { expect, test } from 'vitest'
import { cascading, completion } from '../support/cascade.ts'
import { createTopicRows } from '../support/topics.ts'

const all = createTopicRows(1200)
const toItems = (rows) => rows.map(({ id, text }) => ({ id, text }))
const findTopic = (prompt) => all.find(({ text }) => prompt.includes(text))?.topic
const ASK = ['--ask', 'Is it about money?']

async function learning(files = {}, answer = (topic) => ({ answer: topic === 0 })) {
  const inputs = { 'a.jsonl': toItems(all.slice(0, 600)), 'b.jsonl': toItems(all.slice(600)), ...files }
  const space = await cascading(inputs, (prompt) => completion(answer(findTopic(prompt))))
  const judge = (...args) => space.run(['judge', ...args, '--reasoning', `chat@${space.chat.url}`, '--target', '0.9'])
  return { ...space, judge }
}

test('with no key, a large batch is learned, and each row says which tier answered it', async () => {
  const { judge, sql, chat } = await learning()
  const { code, stdout, stderr } = await judge('a.jsonl', ...ASK)
  expect(code).toBe(0)
  expect(stderr).toContain('a learner is trained in place of a judge')
  expect(stdout).toContain(`saw ${chat.requests.length} of 600 items, for a promise of 90% agreement`)
  expect(stdout).not.toMatch(/changed|^Cost/m)
  const rows = await sql('SELECT item, final_p, answered_by FROM answers')
  expect(rows.filter(({ answered_by }) => answered_by === 'learned')).toHaveLength(600 - chat.requests.length)
  const agreeing = rows.filter(({ item, final_p }) => final_p >= 0.5 === (all[item.slice(1)].topic === 0))
  expect(agreeing.length).toBeGreaterThanOrEqual(540)
})

test("a job remembers its answers for the same wording, and a rerun's calls are all cached", async () => {
  const { judge } = await learning()
  const run = async (...args) => (await judge(...args, '--json')).json
  const first = await run('a.jsonl', ...ASK, '--job', 'nightly')
  const second = await run('b.jsonl', ...ASK, '--job', 'nightly')
  expect(second.learning.remembered).toBe(first.reasoning.calls)
  expect(second.reasoning.calls).toBeLessThan(first.reasoning.calls)
  expect((await run('b.jsonl', ...ASK, '--job', 'nightly')).reasoning).toMatchObject({
    calls: 0,
    asked: second.reasoning.asked,
  })
  expect((await run('b.jsonl', '--ask', 'Is it about cash?', '--job', 'nightly')).learning.remembered).toBe(0)
})

test('yes/no, choice and score questions are learned together', async () => {
  const questions = {
    money: { instructions: 'Is it about money?' },
    team: { type: 'choice', instructions: 'Which team?', criteria: { a: null, b: null, c: null } },
    urgency: { type: 'score', instructions: 'How urgent?', criteria: ['low', 'middle', 'high'] },
  }
  const policy = JSON.stringify({ version: 1, policies: { s: { questions, rules: [{ default: 'allow' }] } } })
  const answer = (topic) => ({ money: topic === 0, team: 'abc'[topic], urgency: topic })
  const { judge, sql } = await learning({ 'p.yaml': policy }, answer)
  const { json } = await judge('a.jsonl', '--policy', 'p.yaml', '--backend', 'learned', '--json')
  expect(json.guarantee.holds).toBe(true)
  expect(json.learning.answered).toBeGreaterThan(250)
  const rows = await sql("SELECT item, question, final_choice, final_score FROM answers WHERE question <> 'money'")
  const right = rows.filter(({ item, question, final_choice, final_score }) => {
    const { team, urgency } = answer(all[item.slice(1)].topic)
    return question === 'team' ? final_choice === team : Math.round(final_score) === urgency
  })
  expect(right.length).toBeGreaterThanOrEqual(0.9 * 1200)
})

test('a dry run gives the fewest calls, and the learner alone needs a target', async () => {
  const { judge, run, chat } = await learning()
  // 100 items start the learner, and 29 agreeing ones certify 90% with a delta of 0.05.
  expect((await judge('a.jsonl', ...ASK, '--dry-run')).stdout).toContain('at least 129 calls')
  expect(chat.requests).toEqual([])
  const { code, stderr } = await run(['judge', 'a.jsonl', ...ASK, '--backend', 'learned'])
  expect([code, stderr]).toEqual([1, expect.stringContaining('needs --reasoning and --target')])
})

test('a run that stops while learning claims no verdict that it lacks, and escalates at most its items', async () => {
  const { judge } = await learning()
  const { code, stdout, stderr } = await judge('a.jsonl', ...ASK, '--max-tokens', '30000')
  expect(code).toBe(1)
  expect(stdout).toMatch(/^Escalated +100 of 600 /m)
  expect(stderr).not.toContain('kept the')
})

test('a sampled item that is asked twice counts both calls and their tokens', async () => {
  const seen = new Set()
  const isFirstTry = (prompt) => seen.size < seen.add(prompt).size
  const reason = (prompt) => completion(isFirstTry(prompt) && prompt.includes(all[0].text) ? {} : { answer: true })
  const { run, chat } = await cascading({ 'a.jsonl': toItems(all.slice(0, 10)) }, reason)
  const flags = ['--backend', 'learned', '--reasoning', `chat@${chat.url}`, '--target', '0.9', '--json']
  const { json } = await run(['judge', 'a.jsonl', ...ASK, ...flags])
  expect(chat.requests).toHaveLength(11)
  expect(json.reasoning).toMatchObject({ answered: 10, calls: 11, input_tokens: 11_000 })
})

test("a run that stops while learning hides none of the job's earlier verdicts", async () => {
  const { judge, sql } = await learning()
  await judge('a.jsonl', ...ASK)
  const { json } = await judge('a.jsonl', ...ASK, '--fresh', '--max-tokens', '30000', '--json')
  expect(json.judged).toBeLessThan(100)
  expect(await sql('SELECT count(verdict) AS judged FROM latest')).toEqual([{ judged: 600 }])
})
