site_name: Moonrise
site_description: Rules, rollers and exact odds for the table, on any phone, with or without signal.
site_url: !ENV [SITE_URL, null]

theme:
  name: material
  custom_dir: macros/theme
  font: false
  logo: assets/images/mark.svg
  favicon: assets/images/mark.svg
  # macros/theme/partials/scheme.html switches between this and the dark scheme.
  palette: { scheme: default, primary: custom, accent: custom }

plugins:
  - awesome-nav
  - macros:
      module_name: macros
      on_undefined: strict
      on_error_fail: true

hooks: [macros/hooks.py]
watch: [rules, macros, published-ids.txt]

# Art is inlined, and the screenshot is for the README.
# The theme's own scripts and search are never loaded.
exclude_docs: |
  art/
  /guide/screenshot.png
  /assets/javascripts/bundle.*
  /assets/javascripts/lunr/
  /assets/javascripts/workers/
  /assets/stylesheets/*.map
  /assets/images/favicon.png

# The tabs lead to these.
not_in_nav: |
  /*/sheet.md
  /*/party.md
  /*/what-if.md
  /*/house-rules.md

markdown_extensions:
  - attr_list
  - md_in_html
  - toc:
      toc_depth: 2

validation:
  anchors: warn
  unrecognized_links: warn
