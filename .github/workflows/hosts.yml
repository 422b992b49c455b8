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
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: >-
          sudo apt-get update && sudo apt-get install -y --no-install-recommends
          webkit2gtk-driver xvfb xauth dbus-x11 texlive-latex-base texlive-pictures
      - run: npm run test:hosts
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: screenshots
          path: .build/hosts/*.png
          include-hidden-files: true
