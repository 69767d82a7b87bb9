import { defineConfig } from 'vitest/config'

/** These run a real model, which takes every core. */
const MODEL_TESTS = ['calibrate', 'cascade', 'embedded', 'manual', 'package'].map(
  (name) => `test/integration/${name}.test.ts`,
)
const INTEGRATION = { testTimeout: 900_000, hookTimeout: 900_000, provide: { ownProcesses: true } }

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/integration/**'],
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
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...INTEGRATION,
          name: 'integration-models',
          include: MODEL_TESTS,
          provide: { ...INTEGRATION.provide, downloads: true },
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
})
