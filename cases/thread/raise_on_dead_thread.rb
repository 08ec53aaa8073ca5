# Raising in a dead thread changes nothing.
# rules: thread.raise
# requires: Thread
thread = Thread.new { :value }.join
thread.raise("late")
p thread.value
