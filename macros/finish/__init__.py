"""Last stage of a build: links, search data, open data and offline use, added to built pages."""
