name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: node tools/check-version.js "$GITHUB_REF_NAME"
      - run: npm test -- --no-lint
      - run: npm pack
      - name: Build a static command for autograders
        run: |
          rustup target add x86_64-unknown-linux-musl
          cargo build --release --locked --target x86_64-unknown-linux-musl
          cp target/x86_64-unknown-linux-musl/release/bulgarian-solitaire bulgarian-solitaire-linux-x86_64
      - run: >-
          gh release create "$GITHUB_REF_NAME" --generate-notes
          www/pkg/bulgarian-solitaire*.js www/pkg/bulgarian-solitaire*.html www/pkg/solitaire.js
          bulgarian-solitaire-*.tgz bulgarian-solitaire-linux-x86_64
        env:
          GH_TOKEN: ${{ github.token }}
