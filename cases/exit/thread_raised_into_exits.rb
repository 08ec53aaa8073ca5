# A SystemExit raised into a thread comes back to the main thread.
# rules: exit.from-thread
# requires: Thread SystemExit sleep
thread = Thread.new { sleep }
Thread.pass until thread.stop?
thread.raise SystemExit.new(4)
sleep
