// The package's entry point for programs. docs/library.md is its manual.

export type { Observation, ToolCall } from './checks/supervision/moments.ts'
export {
  type SuperviseOptions,
  type Supervision,
  type Supervisor,
  supervisor,
} from './checks/supervision/supervisor.ts'
export type { SourceOptions } from './datasets/sources/index.ts'
export { type CalibrationReport, calibrate } from './engine/calibrate/calibrate.ts'
export type { CalibrateOptions, LabelledInput } from './engine/calibrate/settings.ts'
export type { Target } from './engine/cascade/aims.ts'
export { learn } from './engine/learning/saved/learn.ts'
export type { LearnOptions, LearnReport } from './engine/learning/saved/types.ts'
export { type JudgeOptions, type Judgments, judge, judgeFiles } from './engine/library.ts'
export { type MeasurementReport, type MeasureOptions, measure } from './engine/measure/measure.ts'
export type { Summary } from './engine/run/types.ts'
export { type Backend, BackendError, type Reply, type Request, type Window } from './models/backend.ts'
export type { Stage } from './pipeline/stage.ts'
export type { Asked } from './policy/asked.ts'
export { loadPolicy, type PolicyOptions } from './policy/load.ts'
export { PolicyError } from './policy/parse.ts'
export type { Moment } from './policy/supervision.ts'
export type { Answer, Answers, Policy, Question, QuestionSet, Questions, Verdict } from './policy/types.ts'
export type { Check, Finding } from './stages/item/check.ts'
export type { Item } from './stages/item/item.ts'
export type { Judgment } from './stages/item/judgment.ts'
