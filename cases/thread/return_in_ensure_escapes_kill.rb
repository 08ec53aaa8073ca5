# A return in an ensure clause cancels a kill, and the thread cannot be killed again.
# rules: thread.kill-once
# requires: Thread
def survive
  Thread.current.kill
ensure
  return :survived
end
thread = Thread.new do
  p survive
  Thread.current.kill
  Thread.current.status
end
p thread.value
