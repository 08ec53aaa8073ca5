# Killing a finished thread does not erase its value.
# rules: thread.kill
# requires: Thread
thread = Thread.new { :value }.join
p thread.kill.value
