// Runs the manual's commands, page by page, through a shell. Loopback servers stand where it names a paid service.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { LLMock } from '@copilotkit/aimock'
import { expect, onTestFinished, test } from 'vitest'
import probes from '../../policy/probes.json' with { type: 'json' }
import { batchServer } from '../support/batch-server.ts'
import { completion } from '../support/cascade.ts'
import { chatServer, listing } from '../support/chat-server.ts'
import { blocksOf, PAGES } from '../support/manual.ts'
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
const TICKETS = 'id,subject,body,refund\n1,Charged twice,Please refund André,yes\n2,Crash,It crashes when I log in,no\n'
const MAIL = Array.from({ length: 40 }, (_, n) => ({ id: `m${n}`, text: `mail ${n} p=${(n + 1) / 42}`, spam: n > 20 }))
const LABELLED = MAIL.slice(18, 24).map(({ id, text, spam }) => ({ id, text, label: spam }))
const RESET = { tool_name: 'Bash', tool_input: { command: 'git reset --hard' } }
const payload = (call) => ({ hook_event_name: 'PreToolUse', session_id: 's', tool_use_id: 't1', ...call })
const TRIAGE = blocksOf('docs/recipes.md').find(({ code }) => code.startsWith('# triage.yaml')).code

const FILES = {
  'triage.yaml': TRIAGE,
  'tickets.csv': TICKETS,
  'tickets.xlsx': await xlsx({
    Tickets: TICKETS.trim()
      .split('\n')
      .map((line) => line.split(',')),
  }),
  'export.csv': TICKETS,
  'mail.csv': `id,text,is_spam\n${MAIL.map((row) => `${Object.values(row)}\n`).join('')}`,
  'mail.jsonl': LABELLED,
  'sms-spam.jsonl': LABELLED,
  'mail/a.txt': 'Lunch? p=0.5',
  'drafts/a.md': 'A draft',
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
const JUDGED = 'bouncer judge mail.csv --ask "Is this spam?"'
/** What a reader of each page has done before. */
const BEFORE = {
  'docs/comparing.md': ['monday', 'friday'].map(
    (day) => `bouncer calibrate mail.jsonl --ask "Is this spam?" --out ${day}.jsonl`,
  ),
  'docs/gate.md': ['bouncer mode guard', call('make')],
  'docs/nightly.md': ['bouncer judge src/ --set content'],
  'docs/score-hook.md': ['bouncer hooks capture log', call('make')],
  'docs/store.md': [JUDGED],
  'docs/supervision.md': ['bouncer hooks intent guard', call('make')],
}
/** The pages whose figures or results are the embedded model's. */
const EMBEDDED = ['README.md', 'docs/recipes.md']

/** Gives the variables that send the providers of docs/providers.md to a mock. */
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

  const judge = await systemOne()
  const chat = await chatServer((prompt, { body }) =>
    body.logprobs
      ? {
          body: listing(
            /p=0\.[5-9]/.test(prompt) || prompt.includes(probes[0].instructions)
              ? { Yes: 0.9, No: 0.1 }
              : { No: 0.9, Yes: 0.1 },
          ),
        }
      : completion({ answer: /p=0\.[5-9]/.test(prompt) }),
  )
  const queue = page === 'docs/queue.md' && (await valkey())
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
  if (page === 'docs/providers.md') Object.assign(env, await mockProviders())
  if (page === 'docs/batches.md') {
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
      .replace('<run>', 'last')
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
    .filter((line) => /^(?:export .* && |exec )?bouncer /.test(line))
const pages = PAGES.filter((page) => blocksOf(page).some(({ code }) => commandsOf(code).length > 0))

test.each(pages)('the commands of %s run', async (page) => {
  const { shell, repo, read } = await reader(page)
  const results = []
  for (const line of BEFORE[page] ?? []) results.push(await shell(line))
  for (const { language, code } of blocksOf(page)) {
    if (language === 'sh') for (const line of commandsOf(code)) results.push(await shell(line))
    // The recipe that calls Bouncer from Python is run by pandas.test.ts.
    if (language === 'python' && page !== 'docs/pipes.md') python(repo, `import sys\nsys.stdout = sys.stderr\n${code}`)
  }
  // 3 and 4 are verdicts, and a scripted model is not admitted.
  const failed = results.filter((each) => each && ![0, 3, 4].includes(each.code) && !/ --gate local/.test(each.line))
  expect([...failed, ...results.filter((each) => /^error:/m.test(each?.stderr))]).toEqual([])

  if (page !== 'docs/recipes.md') return
  const printed = (words) => results.find(({ line }) => line.includes(words)).stdout
  expect(read('repo/triaged.csv')).toMatch(/^\ufeffitem,.*\n1,ok,allow,.*billing.*André.*\n2,ok,allow,.*technical/)
  expect(printed('--changed')).toContain('1 of 1 item')
  expect(printed('papers --ask')).toMatch(/lease\.pdf.*\n.*soup\.pdf/)
  expect(printed('--extract')).toMatch(/lease\.pdf.*\n.*soup\.pdf/)
  expect(printed('replay')).toContain('git reset --hard')
  expect(printed('status')).toContain('seatbelt')
})
