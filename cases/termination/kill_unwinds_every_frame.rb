# A killed thread runs its ensure clauses from the inside out.
# rules: termination.threads-killed
# requires: Thread sleep
def guarded(label)
  yield
ensure
  puts label
end
thread = Thread.new { guarded("outer") { [1].each { guarded("inner") { sleep } } } }
Thread.pass until thread.stop?
