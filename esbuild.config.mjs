// Builds bin/ and dist/, which --clean empties first. With --plugin [folder], it builds the plugin's committed files instead,
// and a path after the folder receives esbuild's metafiles.

import { deepStrictEqual } from 'node:assert'
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { inspect } from 'node:util'
import { build } from 'esbuild'

const EVENTS = ['pretooluse', 'session-start', 'event']
/** Parts of the hook that few calls need. */
const LAZY_BUNDLES = {
  compile: 'hook/compile.ts',
  losses: 'policy/loss/losses.ts',
  watchers: 'hook/watchers/watchers.ts',
  verify: 'hook/watchers/verify.ts',
  skills: 'hook/watchers/skills.ts',
}

const listPolicies = () => readdirSync('policy').filter((name) => name.endsWith('.yaml'))

const common = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' }
const script = {
  ...common,
  format: 'cjs',
  metafile: true,
  define: { 'import.meta.dirname': '__dirname' },
}

/** A module that is large and seldom needed stays a file of its own, where it is imported lazily. */
const keepSeparate = (name) => ({
  name: `${name}-apart`,
  setup(bundler) {
    bundler.onResolve(
      { filter: new RegExp(`(?:^\\.|/hook|/watchers|/html|/loss)/${name}\\.(?:ts|cjs)$`) },
      ({ kind, namespace }) => {
        if (namespace === 'apart') return { path: `./${name}.cjs`, external: true }
        return kind === 'dynamic-import' ? { path: name, namespace: 'apart' } : undefined
      },
    )
    // `import()` would first scan the whole file for its exports.
    bundler.onLoad({ filter: new RegExp(`^${name}$`), namespace: 'apart' }, () => ({
      contents: `module.exports = require('./${name}.cjs')`,
    }))
  },
})
/** The providers that only a batch loads stay out of the hook's bundles. */
const withoutBatchProviders = {
  name: 'without-batch-providers',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(?:embedded|hosted|reasoners|learned)\// }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path, external: true } : undefined,
    )
  },
}
const small = {
  ...script,
  minify: true,
  lineLimit: 200,
  supported: { 'dynamic-import': false },
  plugins: [...Object.keys(LAZY_BUNDLES).map(keepSeparate), withoutBatchProviders],
}

/** The hook's bundles go in `folder`, and the entry point finds them at `fromStart`. */
async function buildHook(folder, start, fromStart) {
  const built = await Promise.all([
    ...Object.entries(LAZY_BUNDLES).map(([name, path]) =>
      build({ ...small, entryPoints: [path], outfile: `${folder}/${name}.cjs` }),
    ),
    ...EVENTS.map((event) =>
      build({
        ...small,
        entryPoints: [`hook/${event}.ts`],
        outfile: `${folder}/${event}.cjs`,
        banner: { js: '(function (require, __dirname) {' },
        footer: { js: '})' },
        // A raw template could not have its characters escaped below.
        supported: { ...small.supported, 'template-literal': false },
        // The `performance` global takes 2 ms to load.
        define: { ...script.define, 'performance.now': 'Date.now' },
      }),
    ),
  ])
  // esbuild leaves regular expressions unescaped.
  for (const file of EVENTS.map((event) => `${folder}/${event}.cjs`))
    writeFileSync(file, escapeNonAscii(readFileSync(file, 'utf8')))
  const hash = (name) =>
    createHash('sha256')
      .update(readFileSync(`${folder}/${name}.cjs`))
      .digest('hex')
      .slice(0, 16)
  const events = Object.fromEntries(EVENTS.map((event) => [event, hash(event)]))
  const lazy = Object.fromEntries(Object.keys(LAZY_BUNDLES).map((name) => [`./${name}.cjs`, hash(name)]))
  const entry = await build({
    ...small,
    entryPoints: ['hook/start.ts'],
    outfile: start,
    define: { ...script.define, BUNDLES: JSON.stringify({ folder: fromStart, events, lazy }) },
    banner: { js: '#!/usr/bin/env node' },
  })
  return [...built, entry]
}

async function buildPlugin(root, metafilePath) {
  for (const folder of ['lib', 'policy']) rmSync(`${root}/${folder}`, { recursive: true, force: true })
  for (const name of listPolicies()) cpSync(`policy/${name}`, `${root}/policy/${name}`)
  const built = await buildHook(`${root}/lib`, `${root}/lib/bouncer.cjs`, '.')
  built.push(await build({ ...small, entryPoints: ['cli/plugin.ts'], outfile: `${root}/lib/commands.cjs` }))
  writeFileSync(`${root}/lib/LICENSES.txt`, listLicences(built))
  if (metafilePath) writeFileSync(metafilePath, JSON.stringify(built.map(({ metafile }) => metafile)))
}

function listLicences(built) {
  const inputs = built.flatMap(({ metafile }) => Object.keys(metafile.inputs))
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []))
  const texts = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
    const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each))
    return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`
  })
  return [`bouncer (MIT)\n\n${readFileSync('LICENSE', 'utf8')}`, ...texts].join('\n----\n\n')
}

/** Fills the table of `policy/parsed-at-build.ts`. */
const withParsedPolicies = {
  name: 'with-parsed-policies',
  setup(bundler) {
    bundler.onLoad({ filter: /parsed-at-build\.ts$/ }, async () => {
      const { outputFiles } = await build({ ...script, entryPoints: ['policy/parse.ts'], write: false })
      const parser = {}
      new Function('module', 'require', outputFiles[0].text)(parser, createRequire(import.meta.url))
      const entries = listPolicies().map((name) => {
        const { text, path, placeIn, ...parsed } = parser.exports.parseFile(
          readFileSync(`policy/${name}`, 'utf8'),
          name,
        )
        // JSON would drop the undefined values, which count in a merge.
        const code = inspect(parsed, { depth: null, maxArrayLength: null, maxStringLength: null })
        deepStrictEqual(new Function(`return ${code}`)(), parsed)
        return `[${JSON.stringify(text)}, () => (${code})]`
      })
      return { contents: `export const PARSED_AT_BUILD = new Map([${entries}])` }
    })
  },
}

/** undici's index also loads `fetch`, WebSocket and HTTP/2, which take longer than a short run. They wait until they are used. */
const undiciAgentOnly = {
  name: 'undici-agent-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^undici$/ }, ({ importer }) =>
      /http.proxy\.ts$/.test(importer) ? { path: 'agent', namespace: 'undici' } : undefined,
    )
    bundler.onLoad({ filter: /^agent$/, namespace: 'undici' }, () => ({
      contents: "exports.EnvHttpProxyAgent = require('undici/lib/dispatcher/env-http-proxy-agent.js')",
      resolveDir: '.',
    }))
    bundler.onResolve({ filter: /^\.\/client-h2\.js$/ }, () => ({ path: 'http2', namespace: 'undici' }))
    bundler.onLoad({ filter: /^http2$/, namespace: 'undici' }, () => ({
      contents: "module.exports = (...args) => require('undici/lib/dispatcher/client-h2.js')(...args)",
      resolveDir: '.',
    }))
  },
}

const escapeNonAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** Builds every command into one function, as `cli/start/load-bundle.ts` expects. */
async function buildCommands() {
  const built = await build({
    ...script,
    entryPoints: ['cli/start/main.ts'],
    outfile: 'dist/program.cjs',
    write: false,
    minify: true,
    legalComments: 'none',
    lineLimit: 200,
    // Native, or large and seldom needed. Everything else is bundled, for a quick start. A package that the
    // library does not import too is then only a development dependency.
    external: [
      '@duckdb/node-bindings',
      '@hono/node-server',
      '@huggingface/*',
      '@pydantic/genai-prices',
      'apache-arrow',
      'bullmq',
      'eld',
      'hono',
      'html-to-text',
      'htmlparser2',
      'ioredis',
      'numfmt',
      'onnxruntime-*',
      'open',
      'parquet-wasm',
      'postal-mime',
      'yauzl',
    ],
    plugins: [keepSeparate('page'), withParsedPolicies, undiciAgentOnly],
    // Its other build loads picomatch from the disk.
    alias: { fdir: './node_modules/fdir/dist/index.cjs' },
    // Without templates, only regular expressions hold anything but ASCII, and an escape there means the same.
    supported: { 'dynamic-import': true, 'template-literal': false },
    define: { ...script.define, 'import.meta.url': '__filename' },
    banner: { js: "(function (module, require, __dirname, __filename, importModule) {'use strict'" },
    footer: { js: '})' },
  })
  const { imports } = built.metafile.outputs['dist/program.cjs']
  // The limit on lines may have broken a name in two.
  const isImported = (id) =>
    imports.some(({ kind, path }) => kind === 'dynamic-import' && path === id.replace('\\\n', ''))
  const text = built.outputFiles[0].text.replace(/\bimport\(\s*"([^"]+)"/g, (call, id) =>
    isImported(id) ? `importModule("${id}"` : call,
  )
  await build({ ...script, entryPoints: ['cli/start/commands.ts'], outfile: 'dist/commands.cjs' })
  for (const name of readdirSync('dist')) if (name.endsWith('.cache')) rmSync(`dist/${name}`)
  writeFileSync('dist/program.cjs', escapeNonAscii(text))
  return built
}

/** V8 takes a code cache only from a process with the same flags, so this one gets no `NODE_OPTIONS`. */
async function runWarmUp() {
  const outfile = resolve('dist/warm-up.cjs')
  await build({ ...script, entryPoints: ['cli/start/warm-up.ts'], outfile, external: ['@duckdb/node-bindings'] })
  const cwd = mkdtempSync(join(tmpdir(), 'bouncer-build-'))
  try {
    execFileSync(process.execPath, [outfile], { cwd, env: { BOUNCER_HOME: join(cwd, 'home') } })
  } finally {
    for (const path of [cwd, outfile]) rmSync(path, { recursive: true })
  }
}

async function buildPackage() {
  const built = await Promise.all([
    buildHook('dist', 'bin/bouncer.cjs', '../dist'),
    buildCommands(),
    build({
      ...script,
      entryPoints: ['reports/html/page.ts'],
      outfile: 'dist/page.cjs',
      minify: true,
      external: ['@duckdb/node-api', 'canvas'],
    }),
    build({
      ...common,
      entryPoints: { review: 'reports/review/browser/main.tsx' },
      outdir: 'dist',
      platform: 'browser',
      target: 'es2022',
      metafile: true,
      minify: true,
    }),
    build({
      ...script,
      entryPoints: ['models/embedded/thread.ts'],
      outfile: 'dist/model-thread.cjs',
      packages: 'external',
      supported: { 'dynamic-import': true },
    }),
    build({
      ...script,
      entryPoints: ['datasets/sources/documents/reader-main.ts'],
      outfile: 'dist/document-reader.cjs',
      packages: 'external',
      supported: { 'dynamic-import': true },
    }),
    build({
      ...common,
      entryPoints: ['index.ts'],
      outdir: 'dist',
      format: 'esm',
      metafile: true,
      packages: 'external',
      splitting: true,
      chunkNames: '[name]-[hash]',
    }),
  ])
  // The character maps of Chinese, Japanese and Korean PDFs, with their licence. unpdf has none.
  cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true })
  writeFileSync('dist/LICENSES.txt', listLicences(built.flat()))
  await runWarmUp()
}

if (process.argv[2] === '--clean') rmSync('dist', { recursive: true, force: true })
await (process.argv[2] === '--plugin' ? buildPlugin(process.argv[3] ?? 'hook/plugin', process.argv[4]) : buildPackage())
