# A StopIteration from outside ends the target's loop normally.
# rules: thread.raise
# requires: Thread sleep
thread = Thread.new { loop { sleep }; :after_loop }
Thread.pass until thread.stop?
thread.raise StopIteration
p thread.value
