# The rules behind `bouncer judge --ask`, which fills in the questions.
version: 1
policies:
  ask:
    long: split
    rules:
      - { when: { any: { p: ">0.60" } }, then: deny, because: The answer is yes. }
      - { when: { any: { p: "0.40..0.60" } }, then: ask, because: The judge is unsure. }
      - { default: allow, because: The answer is no. }
    escalate:
      - { any: { p: "0.40..0.60" } }
  # For `--choose` and `--scale`. Each such question gets these conditions, with its name in place of `each`.
  choice:
    rules:
      - { when: { each: { p: "<=0.60" } }, then: ask, because: The judge is unsure. }
      - { default: allow, because: The answer is clear. }
    escalate:
      - { each: { p: "<=0.60" } }
