import { chmodSync } from 'node:fs'
import { expect, test } from 'vitest'
import { blocksOf } from '../support/manual.ts'
import { python } from '../support/real.ts'
import { BIN, workspace } from '../support/workspace.ts'

const RECIPE = blocksOf('docs/judge.md').find(({ language }) => language === 'python').code

// Python blocks this process, so the judge is the mock, which matches keywords, and not a loopback server.
test("the manual's recipe gives a DataFrame back unchanged, with its answers", () => {
  const { dir, env, path } = workspace({
    'bin/bouncer': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@" --backend mock\n`,
  })
  chmodSync(path('bin/bouncer'), 0o755)
  const script = `
import json, sys
printed, sys.stdout = sys.stdout, sys.stderr
${RECIPE}
frame = pd.DataFrame({
    "text": ["refund with sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123", None, "shipping is late"],
    "2024": [1.0, 2.0, float("nan")],
    "count": pd.array([2**60 + 1, None, 3], dtype="Int64"),
    "at": pd.to_datetime(["2026-01-02 03:04:05.123456789"] * 3, utc=True),
    "kind": pd.Categorical(["a", "b", "a"]),
}, index=["x", "y", "z"])
flags = ["--ask", "refund=Is it a refund?", "--ask", "team=Which team?", "--choose", "refund,shipping", "--fields", "text"]
back = judge(frame, *flags)
pd.testing.assert_frame_equal(back[frame.columns], frame)
printed.write(back[["status", "refund_label", "team"]].to_json(orient="index"))`
  expect(python(dir, script, { ...env, PATH: `${path('bin')}:${env.PATH}` })).toEqual({
    x: { status: 'ok', refund_label: 'yes', team: 'refund' },
    y: { status: 'empty', refund_label: null, team: null },
    z: { status: 'ok', refund_label: 'no', team: 'shipping' },
  })
})
