name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            target: x86_64-unknown-linux-musl
            file: bulgarian-solitaire-linux-x86_64
          - os: macos-latest
            target: aarch64-apple-darwin
            file: bulgarian-solitaire-macos-arm64
          - os: macos-latest
            target: x86_64-apple-darwin
            file: bulgarian-solitaire-macos-x86_64
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            file: bulgarian-solitaire-windows-x86_64.exe
            extension: .exe
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - shell: bash
        run: |
          rustup target add ${{ matrix.target }}
          cargo build --release --locked --target ${{ matrix.target }}
          cp target/${{ matrix.target }}/release/bulgarian-solitaire${{ matrix.extension }} ${{ matrix.file }}
        env:
          # Otherwise Windows needs the Visual C++ runtime to be installed.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}

  release:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: node tools/check-version.js "$GITHUB_REF_NAME"
      - run: npm test -- --no-lint
      - run: npm pack
      - uses: actions/download-artifact@v7
        with:
          path: commands
          merge-multiple: true
      - run: >-
          gh release create "$GITHUB_REF_NAME" --generate-notes
          www/pkg/bulgarian-solitaire*.js www/pkg/bulgarian-solitaire*.html www/pkg/solitaire.js
          bulgarian-solitaire-*.tgz commands/*
        env:
          GH_TOKEN: ${{ github.token }}
