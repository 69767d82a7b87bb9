import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedPath } from '../../policy/locate.ts'
import { graph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item/item.ts'
import { answerAll, systemOne } from './system-one.ts'
import { ROOT, until, workspace } from './workspace.ts'

/** A call from a command's text, or as given. Commands in these tests are text for the gate, and are never run. */
export const callOf = (call) => (typeof call === 'string' ? { tool: 'Bash', input: { command: call } } : call)

/** The gate's graph with no judge, under the shipped policy or this one. */
export function ruling(policy) {
  const source = policy ? { text: JSON.stringify({ version: 1, ...policy }) } : { path: shippedPath('default') }
  const path = graph({ set: chooseSet(loadPolicy(source), 'gate') })
  const row = (call) => path(newItem({ kind: 'record', place: 'f:1', fields: callOf(call) }, 1))
  return { row, ruleOf: async (call) => (await row(call)).reason?.name }
}

export const gateFixtures = () =>
  readFileSync(join(ROOT, 'fixtures/gate.jsonl'), 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line))

export const userPolicy = (settings) => `version: 1\nextends: default\n${settings}\n`

/** A project whose user has these settings, and a loopback judge. `hook` runs the built hook on a call. */
export async function gated(settings, handle, files = {}) {
  const space = workspace({ '.home/bouncer.yaml': userPolicy(settings), 'project/.git/HEAD': '', ...files })
  const server = await systemOne(handle)
  const project = space.path('project')
  space.env.BOUNCER_BACKEND = server.backend
  let calls = 0

  async function send(input, options, event = 'pretooluse') {
    const { code, stdout, stderr } = await space.run([event], { input, cwd: project, ...options })
    const { hookSpecificOutput: output, systemMessage: message } = JSON.parse(stdout || '{}')
    return {
      code,
      stdout,
      stderr,
      message,
      decision: output?.permissionDecision,
      reason: output?.permissionDecisionReason,
    }
  }
  function hook(call, payload, options) {
    const { tool: tool_name, input: tool_input } = callOf(call)
    const base = { session_id: 's1', tool_use_id: `toolu_${++calls}`, cwd: project, permission_mode: 'default' }
    return send(JSON.stringify({ ...base, hook_event_name: 'PreToolUse', tool_name, tool_input, ...payload }), options)
  }
  const folder = join(space.home, 'decisions')
  const logText = () =>
    (existsSync(folder) ? readdirSync(folder).sort() : [])
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('')
  const log = () =>
    logText()
      .split('\n')
      .slice(0, -1)
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  const logged = (count) => until(() => log().length >= count).then(log)
  const bouncer = (...args) => space.run(args, { cwd: project })
  return { ...space, project, server, send, hook, log, logText, logged, bouncer }
}

/** `gated`, with the other hooks. `event` sends any of Claude Code's events, and gives what the hook printed. */
export async function watched(settings, handle, files) {
  const space = await gated(settings, handle, files)
  async function event(hook_event_name, payload, options) {
    const input = JSON.stringify({ session_id: 's1', cwd: space.project, hook_event_name, ...payload })
    const { code, stdout, stderr } = await space.send(
      input,
      options,
      hook_event_name === 'PreToolUse' ? 'pretooluse' : 'event',
    )
    if (code !== 0) throw new Error(stderr)
    const { hookSpecificOutput, ...rest } = JSON.parse(stdout || '{}')
    return { ...hookSpecificOutput, ...rest }
  }
  const folderText = (name) => {
    const folder = join(space.home, name)
    return (existsSync(folder) ? readdirSync(folder) : [])
      .map((day) => readFileSync(join(folder, day), 'utf8'))
      .join('')
  }
  const events = () =>
    folderText('events')
      .split('\n')
      .slice(0, -1)
      .filter(Boolean)
      .map((line) => JSON.parse(line))
      .filter(({ event }) => event !== 'command')
  return {
    ...space,
    event,
    events,
    folderText,
    prompt: (prompt) => event('UserPromptSubmit', { prompt }),
    before: (tool_name, tool_input, more) => event('PreToolUse', { tool_name, tool_input, ...more }),
    after: (tool_name, tool_input, tool_response) => event('PostToolUse', { tool_name, tool_input, tool_response }),
    /** The requests that held a question, with their states parsed. */
    asked: (question) =>
      space.server.requests
        .filter(({ questions }) => question in questions)
        .map((each) => ({ ...each, state: JSON.parse(each.state) })),
  }
}

/** A server's `handle`: these yes/no answers, or for a choice `[label, p]`. `relevant` and `momentum` are healthy unless given. */
export const answering = (given) => (body) => {
  const reply = answerAll(body)
  const wanted = { relevant: 0.9, ...given }
  for (const name of Object.keys(reply.answers)) {
    if (name === 'momentum') reply.answers[name] = { type: 'score', score: 2, probabilities: { 0: 0, 1: 0, 2: 1 } }
    else if (Array.isArray(wanted[name]))
      reply.answers[name] = {
        type: 'choice',
        choice: wanted[name][0],
        probabilities: { [wanted[name][0]]: wanted[name][1] },
      }
    else if (name in wanted) reply.answers[name].noul = wanted[name]
  }
  return { body: reply }
}
