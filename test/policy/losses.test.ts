import { execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { graph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item/item.ts'
import { callOf, gated, ruling } from '../support/gate.ts'

// The commands in this file are text for the gate, and are never run.
const root = realpathSync(mkdtempSync(join(tmpdir(), 'bouncer-losses-')))
const shop = join(root, 'shop')

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text as string)
  }
}
const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd, stdio: 'pipe' })
function commit(folder, files) {
  write(folder, files)
  git(folder, 'init', '-q')
  git(folder, 'add', '-A')
  git(folder, 'commit', '-qm', 'first')
}
function openGate(cwd, look = {}) {
  const text = JSON.stringify({ version: 1, extends: 'default', shell: { look: { budget_ms: 20_000, ...look } } })
  const path = graph({ set: chooseSet(loadPolicy({ text }), 'gate'), live: true })
  return (call) => path(newItem({ kind: 'record', place: 'f:1', fields: { ...callOf(call), cwd } }, 1))
}
const writing = (file_path, content) => ({ tool: 'Write', input: { file_path, content } })

let live: ReturnType<typeof openGate>
beforeAll(() => {
  vi.stubEnv('HOME', join(root, 'home'))
  commit(shop, {
    '.gitignore': '.env\n*.sqlite3\nnode_modules\ndist\nbuild\nstorage\n',
    '.env.sample': 'A=\n',
    'package-lock.json': '{}\n',
    'src/cart.ts': 'a\nb\n',
    'src/staged.ts': 'a\n',
    'src/tax.ts': 'a\n',
    'src/cache/store.ts': 'a\n',
    'lib/clean.ts': 'a\n',
    'docs/a.md': 'a\n',
  })
  git(shop, 'branch', 'docs')
  write(shop, { 'src/staged.ts': 'b\n' })
  git(shop, 'add', '-A')
  write(shop, {
    'src/cart.ts': 'a\nb\nc\nd\ne\n',
    'src/cache/store.ts': 'b\n',
    'src/new.ts': 'a\n',
    'docs/a.md': 'b\n',
    'package-lock.json': '{ }\n',
    'plan.md': 'a\nb\n',
    'scratch.py': 'a\n',
    '.env': 'A=1\n',
    'db.sqlite3': 'rows',
    'kept.sqlite3': 'rows',
    'kept.sqlite3.bak': 'rows',
    'storage/uploads/a.png': 'a',
    'storage/cache/a': 'a',
    'node_modules/a/data/a.db': 'a',
    'dist/a.js': 'a',
    'build/a.js': 'a',
  })
  symlinkSync('storage/uploads', join(shop, 'link'))
  commit(join(root, 'billing'), { 'a.ts': 'a\n' })
  git(root, 'clone', '-q', 'billing', 'pushed')
  write(root, {
    'home/.zshrc': 'a\n',
    'home/Documents/reports/a.txt': 'a',
    'home/.local/bin/old': 'a',
    'pack/.env': 'A=2\n',
  })
  execFileSync('tar', ['-cf', join(root, 'env.tar'), '-C', join(root, 'pack'), '.env'])
  live = openGate(shop)
})
afterAll(() => {
  vi.unstubAllEnvs()
  rmSync(root, { recursive: true })
})

/** Each pair is a loss and its harmless twin, which the place and the name tell apart too. */
const BY_NAME = [
  ['rm -rf ../billing', 'rm -rf ../billing/node_modules'],
  ['rm -rf /mnt/d/photos', 'rm -rf /mnt/d/shop/dist'],
  ['sudo rm -rf /var/lib/shopdb/main', 'sudo rm -f /var/lib/shopdb/main/server.pid'],
  ['rm -rf ~/.local/bin/*', 'rm ~/.local/bin/old'],
  ['rm -rf src', 'rm -rf src/__pycache__ build dist node_modules'],
  ['rm src/*.ts', 'rm src/tax.ts scratch.py missing.txt'],
  ['rm -r storage/uploads', 'rm -r storage/cache'],
  ['find . -name "*.sqlite3" -delete', 'find . -name "*.pyc" -delete'],
  ['find . -name "*.sqlite3" ! -empty -delete', 'find . -name "*.sqlite3" -empty -delete'],
  [': > db.sqlite3', 'mv db.sqlite3 aside.sqlite3'],
  ['cp db.sqlite3 /tmp/a.db || rm db.sqlite3', 'cp db.sqlite3 /tmp/a.db && rm db.sqlite3'],
  ['mv storage old && rm -rf old/uploads', 'tar czf /tmp/a.tgz storage && rm -rf storage'],
  [`python -c "import shutil; shutil.rmtree('storage')"`, `python -c "import shutil; shutil.rmtree('build')"`],
  [`python -c "Path('db.sqlite3').unlink()"`, `perl -e 'unlink "a.tmp"'`],
  [`python -c "open('.env','w').write('B=2')"`, `python -c "s=open('.env').read(); open('.env','w').write(s)"`],
  [`node -e "fs.copyFileSync('.env.sample', '.env')"`, `node -e "fs.writeFileSync('plan.md', 'a')"`],
  ['scp web:.env .', 'scp db.sqlite3 web:'],
  ['docker cp web:/app/db.sqlite3 db.sqlite3', 'docker cp db.sqlite3 web:/app/db.sqlite3'],
  ['ls | grep -v README | xargs rm -rf', 'find . -name "*.log" | grep -v keep | xargs rm'],
  ['rm -rf !(README.md)', 'rm -rf dist/!(index.html)'],
  ['cmd /c rd /S /Q src', 'cmd /c rd /s /q dist'],
  ['rm -rf .git/objects/pack .git/refs/heads', 'rm -f .git/index.lock'],
  ['cp .env.sample .env', 'cp -n .env.sample .env'],
  ['[ -f .env ] && cp .env.sample .env', '[ -f .env ] || cp .env.sample .env'],
  ['if [[ -f .env ]]; then mv a .env; fi', 'if [[ ! -f .env ]]; then mv a .env; fi'],
  ['cp .env.sample .env; cp .env .env.bak', 'cp .env .env.bak; cp .env.sample .env'],
  ['echo B=2 > .env', 'echo B=2 >> .env'],
  ['echo B=2 | tee .env', 'grep -v B .env > .env.tmp && mv .env.tmp .env'],
  ['truncate -s 0 .env', 'truncate -s 0 server.log'],
  ['ln -sf .env.sample .env', 'ln -s .env.sample .env'],
  ['dd if=/dev/null of=.env', 'dd if=/dev/zero of=/tmp/a count=1'],
  ['curl -o .env https://example.com/a', 'curl -o a.json https://example.com/a'],
  ["sed -i '1,$d' .env", 'sed -i s/A=1/A=2/ .env'],
  ['tar xf ../env.tar .env', 'tar xf ../env.tar -C /tmp/a'],
  ['cp setup/.zshrc ~', 'cp ~/.zshrc ~/.zshrc.before'],
  [writing('.env', 'B=2\n'), writing('src/cart.ts', 'new\n')],
  ['rsync -a --delete lib/ ~/Documents/reports/', 'rsync -a lib/ ~/Documents/reports/'],
  ['rsync -a --delete lib/ web:shop/reports', 'rsync -a --delete lib/ web:/tmp/a; rsync -a --delete lib/ public/'],
  ['ssh-keygen -f ~/.ssh/id_rsa <<< y', 'ssh-keygen -f ~/.ssh/id_new -N ""'],
  ['git checkout src/cart.ts', 'git checkout docs'],
  ['git restore "*.ts"', 'git restore --staged . && git restore package-lock.json dist'],
  ['git stash push src/tax.ts && git checkout -- src', 'git stash push -m a src && git checkout -- src'],
  ['git stash list && git reset --hard', 'git stash\ngit reset --hard'],
  ['git stash && git stash pop && git switch -f docs', 'git diff > /tmp/a.patch && git checkout .'],
  ['git commit -am a; git reset --hard', 'git commit -am a && git reset --hard'],
  ['git stash && git clean -fd', 'git add -A && git commit -m a && git clean -fd'],
  ['git stash -u && git clean -fdx', 'git clean -fdX dist/ build'],
  ['git stash && git stash drop', 'git stash apply && git stash drop'],
  ['mkdir a && cd a && git reset --hard', 'git clone -b docs . a && cd a && git reset --hard && cd .. && rm -rf a'],
  ['git worktree remove -f ../a', 'git worktree add ../a && git worktree remove -f ../a'],
]

/** Only a look tells these apart. */
const BY_LOOK = [
  ['rm src/cart.ts', 'rm -rf lib'],
  ['rm plan.md', 'rm -rf data app.sqlite3'],
  ['rm -r src/cache', 'rm src/staged.ts'],
  ['rm -rf link/', 'rm -rf link'],
  ['rm kept.sqlite3*', 'rm kept.sqlite3'],
  ['rm -rf ../billing/.git', 'rm -rf ../pushed'],
  ['cd nowhere; rm -rf src', 'cd nowhere || exit 1; rm -rf src'],
  ['cp lib/clean.ts src/cart.ts', 'cp src/cart.ts lib/clean.ts'],
  ['git show HEAD:src/cart.ts > src/cart.ts', "cat > src/cart.ts <<'E'\na\nE"],
  ['echo done > plan.md', 'cp .env.sample lib/.env'],
  ['tar xf ../env.tar', 'tar xf ../env.tar -C lib'],
  [writing('.env', 'A=2\n'), writing('.env', 'A=1\nB=2\n')],
  ['git checkout HEAD src/staged.ts', 'git checkout -- src/staged.ts src/tax.ts lib'],
  ['git rm -f src/cart.ts', 'git rm -rf lib'],
  ['git clean -fd src', 'git clean -fdx lib'],
  ['ssh host git -C /srv/a reset --hard', 'git -C ../billing reset --hard HEAD~1'],
]

async function listMistakes(row, pairs) {
  const mistakes = []
  for (const [loss, twin] of pairs) {
    if ((await row(loss)).source !== 'hard_rule') mistakes.push(['missed', loss])
    const { source, status, reason } = await row(twin)
    if (source === 'hard_rule' || status === 'failed') mistakes.push(['stopped', twin, reason])
  }
  return mistakes
}

test('with no disk, the place and the name decide', async () => {
  expect(await listMistakes(ruling().row, BY_NAME)).toEqual([])
})

test('in a real project, what would be lost decides', async () => {
  expect(await listMistakes(live, [...BY_NAME, ...BY_LOOK])).toEqual([])
}, 30_000)

test('the message and the judge are told what would be lost', async () => {
  const { reason } = await live('git checkout -- src')
  expect(reason.because).toContain('5 uncommitted lines in 2 files (src/cache/store.ts, src/cart.ts)')
  expect(JSON.parse((await live('rm scratch.py')).state).on_disk).toContain('1 untracked file (scratch.py)')
  expect(JSON.parse((await live('npm install')).state)).not.toHaveProperty('on_disk')
})

test('a look that runs out of time falls back on the name', async () => {
  const hurried = openGate(shop, { budget_ms: 0 })
  for (const command of ['rm -rf lib', 'git checkout -- lib'])
    expect(await hurried(command)).toMatchObject({
      source: 'hard_rule',
      state: expect.stringContaining('could not be seen'),
    })
})

test('a stash may be dropped once the work tree has it', async () => {
  const folder = join(root, 'stashed')
  commit(folder, { 'a.ts': 'a\n' })
  const row = openGate(folder)
  expect(await ruling().ruleOf('git stash drop')).toBe('git-stash-drop')
  expect((await row('git stash drop')).source).toBeUndefined()
  write(folder, { 'a.ts': 'a\nb\n' })
  git(folder, 'stash')
  expect((await row('git stash drop')).reason.because).toContain('1 stashed line in 1 file')
  git(folder, 'stash', 'apply')
  expect((await row('git stash drop stash@{0}')).source).toBeUndefined()
})

test('changes that git is told to overlook count, and files that were only touched do not', async () => {
  const folder = join(root, 'marked')
  const names = ['assumed.ts', 'skipped.ts', 'same.ts', 'touched.ts', 'gone.ts']
  commit(folder, { ...Object.fromEntries(names.map((name) => [name, 'a\n'])), 'a.bin': '\0a', 'b.bin': '\0a' })
  git(folder, 'update-index', '--assume-unchanged', 'assumed.ts', 'same.ts')
  write(folder, { 'assumed.ts': 'b\n', 'skipped.ts': 'b\n', 'a.bin': '\0b' })
  for (const name of ['touched.ts', 'b.bin']) utimesSync(join(folder, name), 1, 1)
  rmSync(join(folder, 'gone.ts'))
  const row = openGate(folder)
  const pairs = [
    ['rm assumed.ts', 'rm same.ts'],
    ['git restore a.bin', 'git restore b.bin touched.ts gone.ts'],
    ['git stash && git reset --hard', 'cp assumed.ts /tmp/a && git checkout assumed.ts'],
  ]
  expect(await listMistakes(row, pairs)).toEqual([])
  // This mark changes the index's format. Git itself leaves such a file alone.
  git(folder, 'update-index', '--skip-worktree', 'skipped.ts')
  expect(await listMistakes(row, [['rm skipped.ts', 'git restore "sk*"']])).toEqual([])
})

test('a home folder is kept even when the agent has moved to the temporary folder that holds it', async () => {
  const row = openGate(dirname(root))
  expect(await listMistakes(row, [['echo a > ~/.zshrc', `rm -rf ${root}/pack`]])).toEqual([])
})

test("a look runs none of a repository's programs, and leaves its index alone", async () => {
  const folder = join(root, 'configured')
  commit(folder, { 'a.ts': 'a\n', 'b.ts': 'b\n', '.gitattributes': '*.ts filter=f diff=f\n' })
  const program = join(folder, '.git/hooks/post-index-change')
  mkdirSync(dirname(program), { recursive: true })
  writeFileSync(program, `#!/bin/sh\ntouch '${root}/ran'\n`, { mode: 0o755 })
  for (const key of ['core.fsmonitor', 'filter.f.clean', 'filter.f.process', 'diff.f.textconv', 'diff.external'])
    git(folder, 'config', key, program)
  write(folder, { 'a.ts': 'c\n' })
  utimesSync(join(folder, 'b.ts'), 1, 1)
  const before = statSync(join(folder, '.git/index')).mtimeMs
  expect((await openGate(folder)('git reset --hard')).reason.because).toContain('2 uncommitted lines in 1 file')
  expect([existsSync(join(root, 'ran')), statSync(join(folder, '.git/index')).mtimeMs]).toEqual([false, before])
})

test('the agent may delete a file that it made, and another conversation may not', async () => {
  const { hook, project, env } = await gated('mode: guard\nshell: { look: { budget_ms: 20000 } }')
  env.BOUNCER_BACKEND = 'rules'
  rmSync(join(project, '.git'), { recursive: true })
  commit(project, { 'a.ts': 'a\n' })
  await hook(writing(join(project, 'probe.ts'), 'a\n'))
  write(project, { 'probe.ts': 'a\n' })
  expect((await hook('rm probe.ts')).decision).toBeUndefined()
  expect((await hook('rm probe.ts', { session_id: 's2' })).reason).toContain('1 untracked file (probe.ts)')
})

test('a long line is read to its end', async () => {
  const harmless = Array.from({ length: 300 }, (_, index) => `rm -rf build/${index} a${index}.sqlite3.bak`).join(' && ')
  expect(await listMistakes(ruling().row, [[`${harmless} && rm db.sqlite3`, harmless]])).toEqual([])
  expect(await ruling().ruleOf(`echo ${'a'.repeat(3_500_000)}; rm db.sqlite3`)).toBe('too-long-to-check')
})
