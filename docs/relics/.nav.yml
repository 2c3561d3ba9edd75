title: Relics of the Moon
# The menu shows only the pages of the tab in use, and one entry for all of the calculators.
nav:
  - index.md
  - Rules:
      - learn.md
      - growth.md
      - dice.md
      - goals.md
      - powers.md
      - cohorts.md
  - Reference:
      - faq.md
      - glossary.md
      - rulings.md
      - odds-tables.md
      - quick-reference.md
  - Play:
      - roll.md
      - screen.md
      - table.md
      - card.md
  - Odds:
      - growth-odds.md
      - growth-plan.md
      - growth-pace.md
      - afford.md
      - cohort-odds.md
