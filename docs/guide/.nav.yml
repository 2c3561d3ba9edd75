title: Author’s guide
nav:
  - index.md
  - extending.md
  - publishing.md
  - architecture.md
  - formats.md
  - performance.md
