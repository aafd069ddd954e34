# A tag such as v0.1.0 gets a draft release with the four downloads. A run by hand only keeps them as artifacts.
name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.96.0
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The binary needs the C library that it was built on, or a newer one.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
          - { system: web, runner: ubuntu-latest }
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown

      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: |
          . packaging/common.sh
          test "$GITHUB_REF_NAME" = "v$(about_kado '.packages[0].version')"

      - name: Make and try the archive
        if: matrix.system == 'linux'
        run: .ci/ship linux

      - name: Make and try the zip
        if: matrix.system == 'windows'
        run: |
          zip=$(packaging/windows/make)
          7z e "-o$RUNNER_TEMP/kado" "$zip"
          packaging/tests/commands "$RUNNER_TEMP/kado/kado.com"
          packaging/tests/names "$RUNNER_TEMP/kado/kado.exe"

      - name: Make and try the app
        if: matrix.system == 'macos'
        run: |
          zip=$(packaging/macos/make)
          ditto -x -k "$zip" "$RUNNER_TEMP"
          codesign --verify "$RUNNER_TEMP/Kado.app"
          packaging/tests/commands "$RUNNER_TEMP/Kado.app/Contents/MacOS/kado"

      - name: Make the web folder
        if: matrix.system == 'web'
        run: packaging/web/make

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/downloads/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum kado-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Kado ${GITHUB_REF_NAME#v}" kado-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
