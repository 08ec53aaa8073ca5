# A later handler's error replaces an earlier handler's exit.
# rules: exit.last-handler-counts
# requires: at_exit exit
at_exit { raise "failure" }
at_exit { exit 5 }
