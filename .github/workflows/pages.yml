# Tests the page, and publishes it if every test passes.
# In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Choose the Rust version
        run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/cache@v4
        with:
          path: ~/.cache/ladderbook
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/*-tools.sh') }}
      - name: Find the site's address, for link previews
        run: echo "LADDERBOOK_SITE_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)" >>"$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Build the site and test it
        run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
