self-check:
  image: eclipse-temurin:@JAVA@-jdk
  timeout: 10 minutes
  script:
    - sh check.sh
  artifacts:
    when: always
    paths:
      - hand-in/submission.zip
    reports:
      junit: hand-in/junit.xml
