# GitLab CI jobs that hold a Ruby implementation to its Rubric baseline, in four shards.
# Include this file, set the three variables, and let an earlier stage leave your Ruby as an artifact.
.rubric:
  image: debian:12
  variables:
    RUBY: ./build/ruby
    RUBRIC_URL: $CI_SERVER_URL/OWNER/rubric.git
    RUBRIC_REF: main # Pin a commit, so that new cases arrive only when you choose.
  before_script:
    - apt-get update -qq && apt-get install -y -qq git
    - git clone --quiet "$RUBRIC_URL" .rubric && git -C .rubric checkout --quiet "$RUBRIC_REF"
    - .rubric/ci/setup && make -C .rubric build/bin/rubric

rubric:
  extends: .rubric
  stage: test
  parallel: 4
  script:
    - >-
      .rubric/build/bin/rubric run --ruby "$RUBY" --baseline rubric-baseline.txt
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --json "shard-$CI_NODE_INDEX.json" --junit rubric.xml
  artifacts:
    when: always
    paths: [shard-*.json]
    reports:
      junit: rubric.xml

rubric-report:
  extends: .rubric
  stage: .post
  when: always
  script:
    - .rubric/build/bin/rubric merge shard-*.json --json results.json || test $? -eq 1
    - .rubric/build/bin/rubric report results.json
  artifacts:
    paths: [rubric-report]
