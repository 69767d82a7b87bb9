// The hook's whole-process time as a ratio to `node -e ''`, which is run before and after each call.
// npm run bench:hook -- [--against <another build's bouncer.cjs>] [--rounds <n>]
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

const { against, rounds } = parseArgs({
  options: { against: { type: 'string' }, rounds: { type: 'string', default: '30' } },
}).values
const WARM_UP = 3
const JUDGED = 'npm install left-pad'
const CASES = [
  { name: 'rule hit', mode: 'seatbelt', command: 'cd web && git push --force origin main', says: 'deny', target: 1.25 },
  { name: 'rule hit on a path', mode: 'seatbelt', command: 'cat .env', says: 'deny', target: 1.25 },
  { name: 'a look at git', mode: 'seatbelt', command: 'git checkout -- cart.ts', says: 'deny', target: 2 },
  { name: 'a look at a new file', mode: 'seatbelt', command: 'echo a > new.txt; cat .env', says: 'deny' },
  { name: 'observe, judged later', mode: 'observe', command: JUDGED, target: 1.8 },
  { name: 'fast path', mode: 'full', command: 'git log --oneline | head -5', says: 'allow' },
  { name: 'waiting for the judge', mode: 'full', command: JUDGED, says: 'allow' },
  { name: 'an event that is off', mode: 'guard', command: JUDGED, event: 'PostToolUse' },
]

// It answers at once, so the last case shows the hook's own share of a judged call.
const server = createServer(async (request, response) => {
  const { questions } = JSON.parse(Buffer.concat(await request.toArray()))
  const answers = Object.fromEntries(Object.keys(questions).map((name) => [name, { type: 'noul', noul: 0.01 }]))
  response.end(JSON.stringify({ model: 'loopback', answers }))
}).listen(0, '127.0.0.1')
await once(server, 'listening')
const scratch = mkdtempSync(join(tmpdir(), 'bouncer-bench-'))
// A project with one changed file, for the calls that look.
const project = join(scratch, 'project')
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: project })
mkdirSync(project)
writeFileSync(join(project, 'cart.ts'), 'committed\n')
git('init', '--quiet')
git('add', '.')
git('commit', '--quiet', '--message', 'first')
writeFileSync(join(project, 'cart.ts'), 'changed\n')

async function timed(args, env, input) {
  const started = performance.now()
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit'] })
  child.stdin.on('error', () => {}).end(input)
  const [output] = await Promise.all([child.stdout.toArray(), once(child, 'close')])
  return { ms: performance.now() - started, output: output.join('') }
}

/** Gives a function that runs the case once, checks that it did its work, and gives its time. */
function hook(bundle, { name, mode, command, says, event }) {
  const home = mkdtempSync(join(scratch, 'home-'))
  const log = join(home, 'decisions')
  mkdirSync(log)
  writeFileSync(join(home, 'bouncer.yaml'), `version: 1\nextends: default\nmode: ${mode}\n`)
  const env = {
    PATH: process.env.PATH,
    BOUNCER_HOME: home,
    BOUNCER_BACKEND: `jev@http://127.0.0.1:${server.address().port}`,
  }
  const input = JSON.stringify({
    session_id: 'bench',
    cwd: project,
    hook_event_name: event,
    tool_name: 'Bash',
    tool_input: { command },
  })
  const verdicts = () =>
    readdirSync(log).flatMap((day) => readFileSync(join(log, day), 'utf8').match(/"verdict":"\w+","emitted"/g) ?? [])
  let calls = 0
  return async () => {
    const { ms, output } = await timed([bundle, event ? 'event' : 'pretooluse'], env, input)
    if (says !== /"permissionDecision":"(\w+)"/.exec(output)?.[1]) throw new Error(`${name}: the hook said ${output}`)
    if (!event) calls++
    // A call that is judged later must not slow the next one that is timed.
    for (let waited = 0; verdicts().length < calls; waited++) {
      if (waited > 100) throw new Error(`${name}: the call was not judged and logged`)
      // Not a sleep, after which any process starts more slowly and flatters the ratio.
      await bare()
    }
    await bare()
    return ms
  }
}

const builds = [
  fileURLToPath(new URL('../../bin/bouncer.cjs', import.meta.url)),
  ...(against ? [resolve(against)] : []),
]
const bare = async () => (await timed(['-e', ''], {}, '')).ms
const arms = CASES.map((each) => builds.map((bundle) => ({ times: [], run: hook(bundle, each) })))
try {
  for (let round = -WARM_UP; round < Number(rounds); round++) {
    for (const arm of round % 2 ? arms.flat().reverse() : arms.flat()) {
      const [before, ms, after] = [await bare(), await arm.run(), await bare()]
      if (round >= 0) arm.times.push({ ms, bare: (before + after) / 2 })
    }
  }
} finally {
  server.close()
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
}

const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(2))
const toNode = ({ times }) => median(times.map(({ ms, bare }) => ms / bare))
const rows = arms.map(([own, other], index) => [
  CASES[index].name,
  {
    ms: median(own.times.map(({ ms }) => ms)),
    'node ms': median(own.times.map(({ bare }) => bare)),
    '× node': toNode(own),
    ...(CASES[index].target && { target: CASES[index].target }),
    ...(other && {
      'other × node': toNode(other),
      'this ÷ other': median(own.times.map(({ ms }, round) => ms / other.times[round].ms)),
    }),
  },
])
console.log(`Medians of ${rounds} rounds:`)
console.table(Object.fromEntries(rows))
