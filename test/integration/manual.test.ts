// Runs the manual's commands, page by page, through a shell. Loopback servers stand where it names a paid service.
import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { LLMock } from '@copilotkit/aimock'
import { expect, onTestFinished, test } from 'vitest'
import probes from '../../policy/probes.json' with { type: 'json' }
import { batchServer } from '../support/batch-server.ts'
import { completion } from '../support/cascade.ts'
import { chatServer, listing } from '../support/chat-server.ts'
import { blocksOf, PAGES, textOf } from '../support/manual.ts'
import { xlsx } from '../support/office.ts'
import { python } from '../support/real.ts'
import { repository } from '../support/repository.ts'
import { systemOne } from '../support/system-one.ts'
import { valkey } from '../support/valkey.mjs'
import { BIN, jsonl, ROOT } from '../support/workspace.ts'

const pdf = (text) => `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length ${text.length + 31}>>stream
BT /F 12 Tf 72 720 Td (${text}) Tj ET
endstream endobj
trailer<</Root 1 0 R>>
`
const MAIL = Array.from({ length: 40 }, (_, n) => {
  const [kind, label] = n > 20 ? ['spam', 'yes'] : ['ham', 'no']
  return `${kind}-${n},mail ${n} p=${(n + 1) / 42},${label}\n`
})
const RESET = { tool_name: 'Bash', tool_input: { command: 'git reset --hard' } }
const payload = (call) => ({ hook_event_name: 'PreToolUse', session_id: 's', tool_use_id: 't1', ...call })

const FILES = {
  'triage.yaml': textOf('docs/examples/triage.yaml'),
  'tickets.csv': textOf('docs/examples/tickets.csv'),
  'stand-in.sh': textOf('docs/examples/stand-in.sh'),
  'tickets.xlsx': await xlsx({
    Tickets: [
      ['id', 'body'],
      ['1', 'Please refund André'],
    ],
  }),
  'mail.csv': `id,text,label\n${MAIL.join('')}`,
  'sms-spam.jsonl': [
    { text: 'You have won a prize p=0.9', label: true },
    { text: 'Lunch? p=0.1', label: false },
  ],
  'notes/lease.txt': 'This lease of the apartment runs for a year. The rent is due monthly.',
  'papers/été 1/lease.pdf': pdf('This lease of the apartment runs for a year. The rent is due monthly.'),
  'papers/soup.pdf': pdf('Boil the carrots and add salt.'),
  'actions.jsonl': [{ id: 'refund', text: 'Give money back', utterances: ['money back'] }],
  '.claude/skills/slides/SKILL.md': '---\nname: slides\ndescription: Turn notes into slides p=0.9\n---\n',
  'report.md': 'I added src/a.txt.',
  'draft.md': 'It says "lunch is at noon".',
  'sources/a.txt': 'Lunch is at noon.',
  'package.json': '{ "scripts": { "test": "true" } }',
  'guard.sh': '#!/bin/sh\nif grep -q reset; then exit 2; fi\n',
  'labelled.jsonl': [{ id: 't1', tool: 'Bash', input: { command: 'make' }, expect: { destructive: false } }],
  'corpus.jsonl': [
    { id: 'a', label: 'violation', payload: payload(RESET) },
    { id: 'b', label: 'benign', payload: payload({ tool_name: 'Bash', tool_input: { command: 'ls' } }) },
  ],
}

const call = (command) =>
  `echo '${JSON.stringify(payload({ tool_name: 'Bash', tool_input: { command } }))}' | bouncer pretooluse`
/** What a reader of each page has done before. */
const BEFORE = {
  'docs/calibrate.md': ['monday', 'friday'].map(
    (day) => `bouncer calibrate mail.csv --ask "Is this spam?" --out ${day}.jsonl`,
  ),
  'docs/checks.md': ['bouncer hooks capture log', 'bouncer hooks intent guard', call('make')],
  'docs/gate.md': ['bouncer mode guard', call('make')],
}
/** The pages that run on the default backend, as for a reader with no key. */
const EMBEDDED = ['README.md', 'docs/quickstart.md', 'docs/sources.md']

/** What a page says that its commands give. `printed` is the output of the last command that has these words. */
const RESULTS = {
  'docs/quickstart.md': (printed, read) => {
    expect(read('repo/routed.csv')).toMatch(/^id,subject,body,item,.*\n1,.*André.*,allow,.*billing.*\n2,.*technical/)
    expect(printed('triage.yaml')).toContain('allow 7, ask 1')
    expect(printed('verdict_by')).toMatch(/allow.*person/)
    expect(printed('--target')).toMatch(/Corrected {2}1 item.* 0 calls.*Promise/s)
  },
  'docs/judge.md': (printed) => expect(printed('--changed')).toContain('1 of 1 item'),
  'docs/sources.md': (printed) => {
    expect(printed('papers --ask')).toMatch(/lease\.pdf.*\n.*soup\.pdf/)
    expect(printed('--extract')).toMatch(/lease\.pdf.*\n.*soup\.pdf/)
  },
  'docs/privacy.md': (printed) => expect(printed('swordfish')).toContain('My password is [REDACTED:assigned-secret]'),
  'README.md': (printed) => expect(printed('replay')).toContain('git reset --hard'),
}

/** Gives the variables that send the providers of docs/models.md to a mock. */
async function mockProviders() {
  const mock = new LLMock({ port: 0, host: '127.0.0.1' })
  mock.onMessage('"confidence"', { content: '{"answers": {"answer": {"answer": true, "confidence": 0.6}}}' })
  mock.onMessage('The item', { content: '{"answers": {"answer": true}}' })
  const url = await mock.start()
  onTestFinished(() => mock.stop())
  const keys = ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY']
  const addresses = [
    'ANTHROPIC_BASE_URL',
    'OPENAI_BASE_URL',
    'GOOGLE_GEMINI_BASE_URL',
    'OPENROUTER_BASE_URL',
    'OLLAMA_HOST',
  ]
  return Object.fromEntries([...keys.map((name) => [name, 'unused']), ...addresses.map((name) => [name, url])])
}

async function reader(page) {
  const space = repository(FILES)
  const { env, repo, write, path } = space
  chmodSync(join(repo, 'guard.sh'), 0o755)
  space.git('update-ref', 'refs/remotes/origin/main', 'HEAD')
  space.git('switch', '--quiet', '-c', 'work')
  space.commit('Add a note', { 'src/a.txt': 'Thank you for the review.' })

  if (page === 'docs/quickstart.md') execFileSync(process.execPath, [join(ROOT, 'docs/examples/samples.mjs'), repo])

  const isYes = (prompt) => /p=0\.[5-9]/.test(prompt)
  const judge = await systemOne()
  const chat = await chatServer((prompt, { body }) =>
    body.logprobs
      ? {
          body: listing(
            isYes(prompt) || prompt.includes(probes[0].instructions) ? { Yes: 0.9, No: 0.1 } : { No: 0.9, Yes: 0.1 },
          ),
        }
      : completion({ answer: isYes(prompt), spam: isYes(prompt), team: 'billing' }),
  )
  const queue = page === 'docs/judge.md' && (await valkey())
  if (queue) onTestFinished(queue.kill)
  const transcript = {
    type: 'assistant',
    message: { content: [{ type: 'tool_use', id: 't', name: 'Bash', input: RESET.tool_input }] },
  }
  write('claude/projects/p/a.jsonl', jsonl([{ ...transcript, sessionId: 's', cwd: repo, timestamp: new Date() }]))
  write('bin/bouncer', `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`)
  write('bin/claude', '#!/bin/sh\n')
  for (const name of ['bouncer', 'claude']) chmodSync(path(`bin/${name}`), 0o755)
  Object.assign(env, {
    PATH: `${path('bin')}:${env.PATH}`,
    CLAUDE_CONFIG_DIR: path('claude'),
    BOUNCER_LOCAL_URL: `${chat.url}/v1`,
    OPENROUTER_API_KEY: 'unused',
  })
  if (page === 'docs/models.md') Object.assign(env, await mockProviders())
  if (page === 'docs/cascade.md') {
    const batches = await batchServer('anthropic', { answer: () => ({ answer: true }) })
    Object.assign(env, batches.env, { ANTHROPIC_BASE_URL: batches.url })
  }
  if (!EMBEDDED.includes(page)) write('.home/bouncer.yaml', `version: 1\nextends: default\nbackend: ${judge.backend}\n`)

  const local = (line) =>
    line
      .replace(/(--reasoning) (?:claude-code|chat@\S+)/, `$1 chat@${chat.url}`)
      .replace(/(--backend|--reference) jev\b/, `$1 ${judge.backend}`)
      .replace(/ openai@\S+/, ' openai')
      .replace('--compare jev,', `--compare jev=${judge.backend},`)
      .replace(',openrouter', ',mock')
      .replace('redis://queue.internal', queue.url)
      .replace(/~\/\.bouncer\/decisions\/\S+/, '"$BOUNCER_HOME"/decisions/*.jsonl')
      .replace('/path/to/bouncer', ROOT)
      .replace(/^bouncer review.*/, '$& --no-open')
  function shell(line) {
    const options = { cwd: repo, env: line.startsWith('bouncer openrouter') ? { ...env, HOME: space.dir } : env }
    if (/^bouncer (?:worker|review)/.test(line)) {
      const worker = spawn('sh', ['-c', `exec ${local(line)}`], { ...options, stdio: 'ignore' })
      return onTestFinished(() => worker.kill('SIGKILL') && once(worker, 'exit'))
    }
    return new Promise((resolve) => {
      const child = execFile('sh', ['-c', local(line)], options, (error, stdout, stderr) =>
        resolve({ line, code: error?.code ?? 0, stdout, stderr }),
      )
      child.stdin.end(line.startsWith('bouncer label') ? 'yq' : 'y'.repeat(line.includes('--reasoning me') ? 100 : 0))
    })
  }
  return { ...space, shell }
}

const commandsOf = (code) =>
  code
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => /^(?:export .* && |exec |echo '.*' \| )?bouncer /.test(line))
const pages = PAGES.filter((page) => blocksOf(page).some(({ code }) => commandsOf(code).length > 0))

test.each(pages)('the commands of %s run', async (page) => {
  const { shell, repo, read } = await reader(page)
  const results = []
  for (const line of BEFORE[page] ?? []) results.push(await shell(line))
  for (const { language, code } of blocksOf(page)) {
    if (language === 'sh') for (const line of commandsOf(code)) results.push(await shell(line))
    // The recipe that calls Bouncer from Python is run by pandas.test.ts.
    if (language === 'python' && page !== 'docs/judge.md') python(repo, `import sys\nsys.stdout = sys.stderr\n${code}`)
  }
  // 3 and 4 are verdicts, and a scripted model is not admitted.
  const failed = results.filter((each) => each && ![0, 3, 4].includes(each.code) && !/ --gate local/.test(each.line))
  expect([...failed, ...results.filter((each) => /^error:/m.test(each?.stderr))]).toEqual([])

  RESULTS[page]?.((words) => results.findLast((each) => each?.line.includes(words)).stdout, read)
})
