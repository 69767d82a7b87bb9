version: 1
policies:
  spam:
    state: [text]
    questions: { spam: { instructions: Is it spam? } }
    rules: [{ when: { spam: { p: ">=0.5" } }, then: deny }]
  triage:
    state: [text]
    facts: { total: { field: total } }
    questions:
      spam: { instructions: Is it spam? }
      team: { type: choice, instructions: Whose is it?, criteria: [billing, other] }
      urgency: { type: score, instructions: How urgent is it?, criteria: [low, high] }
    rules:
      - { when: { spam: { p: ">=0.5" } }, then: deny }
      - { when: { total: { value: ">1000" } }, then: ask }
