# Only an exception leaves the status nil.
# rules: thread.status
# requires: Thread sleep
failed = Thread.new { raise "x" }
killed = Thread.new { sleep }.kill
Thread.pass while failed.alive? || killed.alive?
p failed.status, killed.status
