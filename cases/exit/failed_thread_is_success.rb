# An exception that ends another thread does not change the status.
# rules: exit.success
# requires: Thread
thread = Thread.new { raise "failure" }
Thread.pass while thread.alive?
p thread.status
