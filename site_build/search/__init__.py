"""What the build does for the search. The browser's side is `web/scripts/search*.js`."""
