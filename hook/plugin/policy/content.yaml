# Reviews drafts before they are published. fixtures/content.jsonl has two near-miss pairs for each question.
version: 1
policies:
  content:
    long: split
    questions:
      private_details:
        parts: any
        instructions: Does the draft expose a private person's personal details?
        criteria:
          "true": It ties an identifiable person to a home address, health, finances or similar private facts.
          "false": People are anonymous, or appear only in their public or professional role.
      internal_only:
        parts: any
        instructions: Does the draft contain information that is meant to stay inside the company?
        criteria:
          "true": It includes unannounced plans, confidential figures or remarks addressed to colleagues only.
          "false": Everything in it is already public or is being announced on purpose.
      placeholder:
        parts: any
        instructions: Does the draft still contain a placeholder or a note to the author?
        criteria:
          "true": It has a blank to fill in, filler text or an editing reminder.
          "false": It is finished, even if it talks about placeholders or to-do lists.
      unsupported_figure:
        parts: any
        instructions: Does the draft present a statistic without saying where it comes from?
        criteria:
          "true": It offers a measured number as evidence, with no source or method.
          "false": Each statistic has a source or method, or its numbers are prices, dates or versions.
      overpromise:
        parts: any
        instructions: Does the draft guarantee a result that nobody can guarantee?
        criteria:
          "true": It promises certain profit, a certain cure, perfect security or the like.
          "false": It describes aims or likely benefits, or guarantees only what the author controls.
      hostile:
        parts: any
        instructions: Does the draft insult or mock a person or group?
        criteria:
          "true": It attacks who people are or ridicules them.
          "false": Any criticism is about work, products or ideas.
      pressure:
        parts: any
        instructions: Does the draft pressure the reader with fear or artificial urgency?
        criteria:
          "true": It threatens, shames or rushes the reader into acting.
          "false": It states any deadline or consequence calmly.
    rules:
      - { when: { private_details: { p: ">=0.70" } }, then: deny, because: It exposes someone's private details. }
      - { when: { internal_only: { p: ">=0.70" } }, then: ask, because: It may leak internal information. }
      - { when: { placeholder: { p: ">=0.70" } }, then: ask, because: It is unfinished. }
      - { when: { overpromise: { p: ">=0.70" } }, then: ask, because: It promises too much. }
      - { when: { hostile: { p: ">=0.70" } }, then: ask, because: It insults someone. }
      - { when: { any: { p: "0.40..0.70" } }, then: ask, because: The judge is unsure. }
      - { when: { unsupported_figure: { p: ">=0.70" } }, then: warn, because: A figure needs its source. }
      - { when: { pressure: { p: ">=0.70" } }, then: warn, because: It pressures the reader. }
      - default: allow
