# Copy this to .github/workflows/survey.yml in the repository that holds your survey.
# Then set the repository variable REVIEW_SOURCE to where review is installed from, as pip
# writes it: git+https://HOST/OWNER/review@COMMIT. No secret is needed.
name: Survey

on:
  pull_request:
    paths: ["survey/**"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the pull request's merge commit, and the base that it is merged into
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install review
        env:
          REVIEW_SOURCE: ${{ vars.REVIEW_SOURCE }}
        run: pip install "${REVIEW_SOURCE:?Set the repository variable REVIEW_SOURCE.}"
      - name: Check the survey
        run: review check --format github
      - name: Summarise the changes
        if: ${{ !cancelled() }}
        run: review diff HEAD^1 >> "$GITHUB_STEP_SUMMARY"
