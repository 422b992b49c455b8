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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: npm pack
      - run: >-
          gh release create "$GITHUB_REF_NAME" --generate-notes
          www/pkg/bulgarian-solitaire.js www/pkg/bulgarian-solitaire.html bulgarian-solitaire-*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
