name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PACKSEER_CACHE: .build/cache

jobs:
  # The only job that downloads the third-party files. They stay cached until sources.json changes.
  sources:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian, for its browsers: Ubuntu's are snaps. The image has Node, and Debian's Python 3.11.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: cache
        uses: actions/cache@v5
        with:
          path: .build/cache
          key: sources-${{ hashFiles('data/bundled/sources.json') }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: |
          apt-get update -qq && apt-get install -qq python3-venv
          python3 build.py fetch

  test:
    needs: sources
    strategy:
      fail-fast: false
      matrix:
        include:
          - { job: checks, command: .ci/run checks }
          - { job: tests, command: .ci/run tests }
          # Side by side there is time for every test without the data, and not only for the no-data part.
          - { job: no-data, command: PACKSEER_SOURCES=none .ci/run tests }
    name: ${{ matrix.job }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:22-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: matrix.job == 'tests'
        uses: actions/cache/restore@v5
        with:
          path: .build/cache
          key: sources-${{ hashFiles('data/bundled/sources.json') }}
          fail-on-cache-miss: true
      - if: matrix.job == 'checks'
        uses: actions/setup-go@v7 # For actionlint.
        with:
          go-version: stable
          cache: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}
      - if: matrix.job == 'tests'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    # A push deploys only once Pages is turned on, so that the very first one does not fail.
    if: >-
      github.ref == 'refs/heads/main' &&
      (github.event_name == 'workflow_dispatch' || (github.event_name == 'push' && github.event.repository.has_pages))
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
