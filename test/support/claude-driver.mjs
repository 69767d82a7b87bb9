// Runs the real Claude Code client once against a scripted loopback model, and prints what happened as JSON.
// It is a program of its own so that it can run inside a network namespace.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { messagesServer } from './messages-server.mjs'

const { binary, args, calls, options } = JSON.parse(process.argv[2])

const { server, url, requests } = await messagesServer(({ messages }) => {
  const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result')
  return calls[results.length] ?? { text: 'Done.' }
})

const env = { ...options.env, ANTHROPIC_BASE_URL: url }
const child = spawn(binary, args, { ...options, env, stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 })
const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')])
server.closeAllConnections()
server.close()
const heard = JSON.stringify(requests.at(-1)?.messages ?? [])
console.log(JSON.stringify({ code, stdout: Buffer.concat(output).toString(), heard }))
