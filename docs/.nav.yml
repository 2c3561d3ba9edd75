# A new game's folder appears by itself.
nav:
  - index.md
  - "*/"
  - together.md
  - using.md
  - guide
