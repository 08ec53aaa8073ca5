# A kill that leaves Array#map! keeps the elements replaced so far.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: Thread
# generator: leave.py
LIST = [1, 2, 3]
thread = Thread.new do
  LIST.map! do |item|
    Thread.current.kill if item == 2
    item * 10
  end
  :fell_through
ensure
  p LIST
end
p thread.value
