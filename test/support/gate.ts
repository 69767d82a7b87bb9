import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedPath } from '../../policy/locate.ts'
import { rules } from '../../stages/backends/rules.ts'
import { graph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item.ts'
import { systemOne } from './system-one.ts'
import { ROOT, until, workspace } from './workspace.ts'

/** A call from a command's text, or as given. Commands in these tests are text for the gate, and are never run. */
export const callOf = (call) => (typeof call === 'string' ? { tool: 'Bash', input: { command: call } } : call)

/** The gate's graph with no judge, under the shipped policy or this one. */
export function ruling(policy) {
  const source = policy ? { text: JSON.stringify({ version: 1, ...policy }) } : { path: shippedPath('default') }
  const path = graph({ set: chooseSet(loadPolicy(source), 'gate'), backend: rules() })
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
