# A kill that leaves Hash#each lets the Hash take new keys again.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: Thread
# generator: leave.py
TABLE = { a: 1 }
thread = Thread.new do
  TABLE.each do
    Thread.current.kill
  end
  :fell_through
ensure
  TABLE[:b] = 2
  p TABLE.keys
end
p thread.value
