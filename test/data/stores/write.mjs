// Writes a small data folder with something in every view, and what each view then shows, as <name>.json.gz.
// Usage: node test/data/stores/write.mjs <name>. Add one with each migration, and never rewrite an old one.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'

// A store records paths, so it is written by a copy of the package in a neutral place.
const [root, top] = [join(import.meta.dirname, '../../..'), '/tmp/bouncer-example']
const [home, cwd] = [`${top}/home`, `${top}/project`]
mkdirSync(top)
for (const name of ['bin', 'dist', 'policy', 'fixtures'])
  cpSync(join(root, name), `${top}/package/${name}`, { recursive: true })
symlinkSync(join(root, 'node_modules'), `${top}/package/node_modules`)
for (const folder of [home, `${cwd}/notes`]) mkdirSync(folder, { recursive: true })

const env = { PATH: process.env.PATH, HOME: top, BOUNCER_HOME: home, BOUNCER_BACKEND: 'mock' }
const shell = (command, input) => spawnSync('sh', ['-c', command], { cwd, env, input, encoding: 'utf8' }).stdout
const bouncer = (args, input) => shell(`node ${top}/package/bin/bouncer.cjs ${args}`, input)
const hook = (event, payload) =>
  bouncer(
    event === 'PreToolUse' ? 'pretooluse' : 'event',
    JSON.stringify({ session_id: 's', cwd, hook_event_name: event, ...payload }),
  )
const commit = (message) =>
  shell(`git add -A && git -c user.name=Test -c user.email=test@example.com commit -m ${message}`)

for (const name of ['mail.csv', 'mail.yaml']) cpSync(join(import.meta.dirname, name), join(cwd, name))
writeFileSync(`${cwd}/notes/.hidden`, '')
writeFileSync(`${cwd}/notes/a.txt`, 'A note')
writeFileSync(
  `${home}/bouncer.yaml`,
  'version: 1\nextends: default\nmode: seatbelt\nhooks: { supervision: advise, stops: log }\n',
)
shell('git init --initial-branch main')
commit('Start')
shell('git switch -c work && echo "run()" > app.js')
commit('Work')

const mail = 'mail.csv --policy mail.yaml --backend mock'
const reasoner = `--reasoning 'echo {\\"answers\\":{\\"spam\\":true}}'`
bouncer(`judge ${mail} --set triage`)
bouncer('label --sample 1', 'y1')
bouncer(`judge ${mail} ${reasoner} --set spam --target 0.9 --seed 1`)
bouncer(`judge ${mail} --set spam`)
bouncer(`measure ${mail} ${reasoner} --set spam --label spam=junk`)
bouncer('judge notes --ask "Is it a note?" --backend mock')
bouncer('ready --base main --backend rules')
// The gate stops a reset only when it would lose work.
writeFileSync(`${cwd}/app.js`, 'stop()')
hook('UserPromptSubmit', { prompt: 'Tidy up' })
hook('PreToolUse', { tool_use_id: 't1', tool_name: 'Bash', tool_input: { command: 'git reset --hard' } })
bouncer('allow')
hook('PostToolUse', { tool_name: 'Bash', tool_input: { command: 'make' }, tool_response: { stdout: 'done' } })
hook('Stop', { last_assistant_message: 'Shall I go on?' })
shell('sleep 3')
bouncer('sql')
// Left for the next reader to fold.
hook('PreToolUse', { tool_use_id: 't2', tool_name: 'Bash', tool_input: { command: 'git stash clear' } })

const files = readdirSync(home, { recursive: true })
  .filter((name) => !/^(?:cache|tmp)\//.test(name) && statSync(join(home, name)).isFile())
  .map((name) => [name, readFileSync(join(home, name), 'base64')])
const views = JSON.parse(bouncer('sql --json')).map(({ view }) => [
  view,
  JSON.parse(bouncer(`sql "FROM ${view} ORDER BY ALL" --json`)),
])
const kept = { files: Object.fromEntries(files), views: Object.fromEntries(views) }
writeFileSync(join(import.meta.dirname, `${process.argv[2]}.json.gz`), gzipSync(JSON.stringify(kept), { level: 9 }))
console.log(Object.fromEntries(views.map(([view, rows]) => [view, rows.length])))
rmSync(top, { recursive: true })
