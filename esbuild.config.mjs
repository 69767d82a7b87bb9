import { build } from 'esbuild'

const common = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' }

await Promise.all([
  build({
    ...common,
    entryPoints: ['cli/main.ts'],
    outfile: 'bin/bouncer.cjs',
    format: 'cjs',
    // Native, or large and seldom needed. Everything else is bundled, for a quick start.
    external: [
      '@duckdb/node-api',
      '@huggingface/*',
      'apache-arrow',
      'html-to-text',
      'onnxruntime-*',
      'postal-mime',
      'undici',
    ],
    supported: { 'dynamic-import': true },
    define: { 'import.meta.url': 'importMetaUrl' },
    banner: {
      js: "#!/usr/bin/env node\n'use strict'\nconst importMetaUrl = require('node:url').pathToFileURL(__filename)",
    },
  }),
  build({
    ...common,
    entryPoints: ['datasets/library.ts'],
    outdir: 'dist',
    format: 'esm',
    packages: 'external',
    splitting: true,
    chunkNames: '[name]-[hash]',
  }),
])
