# Publishes the site on every push. In the repository, choose Settings > Pages > Source: GitHub Actions.
# If you use `chronicle publish` instead, delete the .github folder.
#
# A public repository shows your logs as you wrote them, secrets and all.
name: Publish the myth

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "PYTHON_VERSION"
      - id: pages
        uses: actions/configure-pages@v6
      # Chronicle and its libraries, as they made this project. To upgrade, delete .github and run `chronicle new .`.
      - run: pip install --constraint .github/chronicle/versions.txt .github/chronicle/*.whl
      # Scaled pictures and other costly work, which the next run need not do again.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/chronicle
          key: chronicle-${{ github.run_id }}
          restore-keys: chronicle-
      - run: chronicle build --out site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          CHRONICLE_PASSWORDS: ${{ secrets.CHRONICLE_PASSWORDS }} # only a locked site needs it
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
