/** The result of one run of a project's tests. */
export interface TestRun {
  ok: boolean
  counts?: { passed: number; failed: number; skipped: number }
}
