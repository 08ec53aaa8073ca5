# A GitHub Actions workflow that holds a Ruby implementation to its Rubric baseline.
# Copy it to .github/workflows/rubric.yml, set the three variables, and put in your build step.
name: Rubric
on: [push, pull_request]

env:
  RUBY: ./build/ruby
  RUBRIC_REPOSITORY: OWNER/rubric
  RUBRIC_REF: main # Pin a commit, so that new cases arrive only when you choose.

jobs:
  rubric:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Build your Ruby
        run: make
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.RUBRIC_REPOSITORY }}
          ref: ${{ env.RUBRIC_REF }}
          path: .rubric
      - name: Set up Rubric
        run: .rubric/ci/setup && make -C .rubric build/bin/rubric
      - name: Run the suite
        run: >-
          .rubric/build/bin/rubric run --ruby "$RUBY" --baseline rubric-baseline.txt
          --format github --json results.json
      - name: Write the report
        if: ${{ !cancelled() && hashFiles('results.json') != '' }}
        run: .rubric/build/bin/rubric report results.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: rubric-report
          path: rubric-report
