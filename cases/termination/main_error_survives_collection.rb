# The main exception is reported intact after $! has moved on and a handler has collected.
# rules: termination.error-report
# requires: at_exit
# stderr: the main file failed \(ArgumentError\)
at_exit do
  GC.start
  Array.new(100) { |n| IndexError.new("filler #{n}") }
end
at_exit { raise "a handler failed", cause: nil }
raise ArgumentError, "the main file failed"
