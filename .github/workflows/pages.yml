name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11" # the oldest that the kit supports
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      # `make test` installs these only as root. The runner comes with Chrome and Firefox.
      - name: Install WebKit and Pango
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            webkit2gtk-driver xvfb libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core
      - run: make test

  build:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core
          pip install '.[pdf]'
      - name: Build the site and its PDFs
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: rulebook pdf --paper a4 --paper letter --site-url "$SITE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
