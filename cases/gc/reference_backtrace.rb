# An exception keeps its backtrace after the code that raised it is gone.
# rules: gc.references
# requires: error_global
def fail_once
  Class.new { define_method(:run) { raise "x" } }.new.run
end
error = (fail_once rescue $!)
GC.start
p error.backtrace[0].include?(__FILE__)
