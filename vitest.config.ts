import { defineConfig } from 'vitest/config'

/** These run a real model, which takes every core. */
const MODEL_TESTS = ['calibrate', 'cascade', 'embedded', 'manual', 'ollama', 'package'].map(
  (name) => `test/integration/${name}.test.ts`,
)
/** Reading extra certificates triples the time that Node takes to start, and only a download needs them. */
const OFFLINE = { NODE_EXTRA_CA_CERTS: '' }
const INTEGRATION = {
  testTimeout: 900_000,
  hookTimeout: 900_000,
  provide: { ownProcesses: true },
  tags: [{ name: 'labelled-sets', description: 'Reads data sets that are not in this repository' }],
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/integration/**'],
          env: OFFLINE,
          testTimeout: 120_000,
          // The files share their modules, so that DuckDB and the shipped policies load once for each worker.
          isolate: false,
          maxWorkers: 2,
        },
      },
      {
        test: {
          ...INTEGRATION,
          name: 'integration',
          include: ['test/integration/**/*.test.ts'],
          exclude: MODEL_TESTS,
          env: OFFLINE,
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...INTEGRATION,
          name: 'integration-models',
          include: MODEL_TESTS,
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
})
