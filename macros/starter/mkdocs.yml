site_name: "Starter Game"
# The footer shows your name and your licence.
site_author: "Your Name"

plugins:
  - moonrise:
      licence: All rights reserved
      # Put a square picture in docs/, and name it here.
      # logo: logo.svg
