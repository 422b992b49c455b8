name: Real hosts

# The hosts change by themselves, so this runs on a schedule as well.
on:
  push:
    branches: [main]
    paths: [docs/embedding.md, "tests/hosts/**", "www/**"]
  schedule:
    - cron: "0 6 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  hosts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: npm run test:hosts
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: .build/hosts/*.png
          include-hidden-files: true
