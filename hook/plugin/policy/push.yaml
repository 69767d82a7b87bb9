# What `bouncer ready` asks: `push` about a branch as a whole, and `push_file` about each stretch of its diff.
version: 1
policies:
  push:
    long: split
    facts:
      tests_changed:
        field: tests_changed
        says: { "true": The branch changes test files., "false": The branch changes no test file. }
      docs_only: { field: docs_only, says: The branch changes only documents. }
      source_files_changed: { field: source_files_changed }
    questions:
      message_mismatch:
        parts: any
        instructions: Do the commit messages misdescribe what the branch changes?
        criteria:
          "true": They claim a change that is absent, or hide a substantial one behind words for something else.
          "false": They cover the changes, however briefly.
      untested_behaviour:
        parts: any
        instructions: Does the branch change what the program does without changing any test?
        criteria:
          "true": It adds or alters logic, and no test is added or updated with it.
          "false": Tests change with it, or it only touches comments, names, layout, documents or settings.
    rules:
      - { when: { message_mismatch: { p: ">=0.70" } }, then: ask, because: The commit messages do not fit the changes. }
      - when: { untested_behaviour: { p: ">=0.70" }, docs_only: { is: [false, unknown] } }
        then: ask
        because: Behaviour changes with no test.
      - default: allow

  push_file:
    long: split
    questions:
      debug_leftover:
        parts: any
        instructions: Do the added lines hold something that was put there for debugging and forgotten?
        criteria:
          "true": They add a throwaway print, a breakpoint, a focused or disabled test, or commented-out code.
          "false": Any output or logging that they add is part of the program's job.
      unfinished:
        parts: any
        instructions: Do the added lines leave the work unfinished?
        criteria:
          "true": They add a stub, a placeholder value, a conflict marker or a note that something needed is still to do.
          "false": What they add is complete, even if it mentions later improvements.
    rules:
      - { when: { debug_leftover: { p: ">=0.70" } }, then: ask, because: It holds a leftover of debugging. }
      - { when: { unfinished: { p: ">=0.70" } }, then: ask, because: It is unfinished. }
      - default: allow
