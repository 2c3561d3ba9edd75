title: Author’s guide
nav:
  - index.md
  - project.md
  - changing.md
  - writing.md
  - recipes.md
  - extending.md
  - publishing.md
  - bots.md
  - discord.md
  - formats.md
  - architecture.md
  - browsers.md
  - performance.md
