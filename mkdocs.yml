site_name: Moonrise
site_description: Rules, rollers and exact odds for the table, on any phone, with or without signal.
site_url: !ENV [SITE_URL, null]

plugins:
  - moonrise:
      games: rules
      footer_links:
        Using this site: using/
        Author’s guide: guide/
        Open data: guide/formats/
  - awesome-nav
  # Zensical runs no MkDocs plugin, so it needs this one's settings, and the theme spelt out below.
  - macros:
      module_name: macros
      on_undefined: strict
      on_error_fail: true

theme:
  name: material
  custom_dir: macros/theme
  font: false
  logo: assets/images/mark.svg
  favicon: assets/images/mark.svg
  palette: { scheme: default, primary: custom, accent: custom }

# Art is inlined, and the screenshot is for the README.
exclude_docs: |
  art/
  /guide/screenshot.png

# The tabs and the footer lead to these.
not_in_nav: |
  /*/sheet.md
  /*/party.md
  /*/what-if.md
  /*/house-rules.md
  /since-your-last-visit.md

markdown_extensions:
  - attr_list
  - md_in_html
  - toc:
      toc_depth: 2

validation:
  anchors: warn
  unrecognized_links: warn
