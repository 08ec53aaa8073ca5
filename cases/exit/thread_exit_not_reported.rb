# A SystemExit that leaves a thread is not reported as that thread's failure.
# rules: exit.from-thread
# requires: exit Thread sleep
$stderr = $stdout
Thread.new { exit 3 }
sleep
