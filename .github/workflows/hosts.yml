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
    # Later versions of Ubuntu have no webkit2gtk-driver.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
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
