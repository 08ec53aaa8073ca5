# throw, break and return from a block fire no raise event.
# rules: tracing.raise-only-exceptions
# requires: set_trace_func catch
def leave = [1].each { return }
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
catch(:out) { throw :out }
[1].each { break }
leave
raise "marker" rescue nil
set_trace_func nil
