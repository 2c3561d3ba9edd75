title: Author’s guide
nav:
  - index.md
  - Your game:
      - project.md
      - books.md
      - rolls.md
      - changing.md
      - publishing.md
  - Going further:
      - writing.md
      - extending.md
      - discord.md
      - bots.md
      - formats.md
  - Moonrise itself:
      - recipes.md
      - architecture.md
      - browsers.md
      - performance.md
