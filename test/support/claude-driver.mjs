// Runs the real Claude Code client once against a scripted loopback model, and prints what happened as JSON.
// It is a program of its own so that it can run inside a network namespace.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { messagesServer } from './messages-server.mjs'

const { binary, args, calls, script, options } = JSON.parse(process.argv[2])

// An Agent call's `subagent` lists the calls of the conversation that begins with its prompt.
const findSubagent = (messages) =>
  calls.find(({ subagent, input }) => subagent && JSON.stringify(messages[0]).includes(input.prompt))?.subagent

const { server, url, requests } = await messagesServer(({ messages }) => {
  const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result')
  return (findSubagent(messages) ?? calls)[results.length] ?? { text: 'Done.' }
})

// `[question, text, answer]` answers so when the state holds the text. Otherwise it is no, the first label or the top level.
const judged = []
const judge = createServer(async (request, response) => {
  const { state, questions } = judged[judged.push(await json(request)) - 1]
  const answers = Object.entries(questions).map(([name, { type, criteria }]) => {
    const given = script.find(([question, text]) => question === name && state.includes(text))?.[2]
    const options = Object.keys(criteria ?? {})
    return [name, { type, noul: given ?? 0.05, choice: given ?? options[0], score: options.length - 1, confidence: 1 }]
  })
  response.end(JSON.stringify({ answers: Object.fromEntries(answers) }))
}).listen(0, '127.0.0.1')
await once(judge, 'listening')

const backend = script && { BOUNCER_BACKEND: `jev@http://127.0.0.1:${judge.address().port}` }
const env = { ...options.env, ...backend, ANTHROPIC_BASE_URL: url }
const child = spawn(binary, args, { ...options, env, stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 })
const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')])
for (const each of [server, judge]) each.close().closeAllConnections()
const heard = JSON.stringify(requests.findLast(({ messages }) => !findSubagent(messages))?.messages ?? [])
console.log(JSON.stringify({ code, stdout: Buffer.concat(output).toString(), heard, judged, replies: requests.length }))
