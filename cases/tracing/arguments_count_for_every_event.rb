# Every kind of event passes six arguments.
# rules: tracing.six-arguments
# requires: set_trace_func
counts = {}
def work = raise("stop")
set_trace_func proc { |*arguments| counts[arguments[0]] = arguments.size }
class Box; end
"a".upcase
work rescue nil
set_trace_func nil
counts.sort.each { |event, count| puts "#{event} #{count}" }
