# The policy of `npm run demo`.
version: 1
policies:
  emails:
    # The opening of a message is enough for this question, and a model on a CPU pays for every word.
    state: [{ text: 600 }]
    long: split
    questions:
      spam:
        instructions: Is this email spam?
    rules:
      - { when: { spam: { p: ">=0.80" } }, then: deny, because: It is spam. }
      - { when: { spam: { p: ">=0.40" } }, then: ask, because: It may be spam. }
      - default: allow
    escalate:
      - { spam: { p: "0.40..0.80" } }
