name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: Swatinem/rust-cache@v2
      - run: npm test -- --no-lint
      # The site is made here, because publish.js needs the build.
      - if: github.ref == 'refs/heads/main'
        id: pages
        uses: actions/configure-pages@v6
      - if: github.ref == 'refs/heads/main'
        run: node tools/publish.js "$RUNNER_TEMP/site" "$SITE_URL" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  # The deploy does not wait for this, so that a new lint in a later Rust cannot block it.
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: Swatinem/rust-cache@v2
      - run: npm test -- --only-lint

  # The job `test` runs these on Linux. The runners come with Rust, Java and Python.
  command:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

  # This job may write to the site, so it runs none of the project's code.
  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
