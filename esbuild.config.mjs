// Builds bin/ and dist/, which --clean empties first. With --plugin [folder], it builds the plugin's committed files instead,
// and a path after the folder receives esbuild's metafiles.
import { createHash } from 'node:crypto'
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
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
        // The `performance` global takes 2 ms to load.
        define: { ...script.define, 'performance.now': 'Date.now' },
      }),
    ),
  ])
  const hash = (event) =>
    createHash('sha256')
      .update(readFileSync(`${folder}/${event}.cjs`))
      .digest('hex')
      .slice(0, 16)
  const events = Object.fromEntries(EVENTS.map((event) => [event, hash(event)]))
  const entry = await build({
    ...small,
    entryPoints: ['hook/start.ts'],
    outfile: start,
    define: { ...script.define, BUNDLES: JSON.stringify({ folder: fromStart, events }) },
    banner: { js: '#!/usr/bin/env node' },
  })
  return [...built, entry]
}

async function buildPlugin(root, metafilePath) {
  for (const folder of ['lib', 'policy']) rmSync(`${root}/${folder}`, { recursive: true, force: true })
  for (const name of readdirSync('policy').filter((each) => each.endsWith('.yaml')))
    cpSync(`policy/${name}`, `${root}/policy/${name}`)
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

async function buildPackage() {
  const built = await Promise.all([
    buildHook('dist', 'bin/bouncer.cjs', '../dist'),
    build({
      ...script,
      entryPoints: ['cli/main.ts'],
      outfile: 'dist/commands.cjs',
      minifyWhitespace: true,
      lineLimit: 200,
      // Native, or large and seldom needed. Everything else is bundled, for a quick start. A package that the
      // library does not import too is then only a development dependency.
      external: [
        '@duckdb/node-api',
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
        'undici',
        'yauzl',
      ],
      plugins: [keepSeparate('page')],
      supported: { 'dynamic-import': true },
      define: { ...script.define, 'import.meta.url': 'importMetaUrl' },
      banner: { js: "'use strict'\nconst importMetaUrl = require('node:url').pathToFileURL(__filename)" },
    }),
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
}

if (process.argv[2] === '--clean') rmSync('dist', { recursive: true, force: true })
await (process.argv[2] === '--plugin' ? buildPlugin(process.argv[3] ?? 'hook/plugin', process.argv[4]) : buildPackage())
