# Publishing does not wait for this.
name: Full tests and other browsers

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # Later versions have another name for webkit2gtk-driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install WebKitGTK
        run: sudo apt-get update && sudo apt-get install -y xvfb xauth webkit2gtk-driver
      - run: npm ci --ignore-scripts
      - run: npm run check
      - run: npm run test:full
      - run: npm run check-package
