# A new game's folder appears by itself.
nav:
  - index.md
  - "*/"
  - using.md
  - { glob: together.md, ignore_no_matches: true }
  - guide
