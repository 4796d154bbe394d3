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
    timeout-minutes: 30
    # Debian, for its browsers: Ubuntu's are snaps. The image has Node, and Debian's Python 3.11.
    container:
      image: node:22-bookworm
      options: --init --shm-size=1g
    env:
      PACKSEER_REQUIRE_TABLE: "1"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7 # For actionlint.
        with:
          go-version: stable
          cache: false
      - name: Prepare Python and git
        run: |
          apt-get update -qq && apt-get install -qq python3-venv
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Download the sources and build
        run: python3 build.py
      - name: Check and test
        run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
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
