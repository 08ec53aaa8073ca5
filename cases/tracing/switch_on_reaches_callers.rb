# Every frame below the one that starts tracing reports its remaining lines and its return.
# rules: tracing.switch-on
# requires: set_trace_func
def start
  set_trace_func proc { |event, _file, _line, name|
    next unless %w[line return].include?(event) && %i[start middle outer].include?(name)
    puts "#{event} #{name}"
  }
end
def middle
  start
  puts "middle"
end
def outer
  middle
  puts "outer"
end
outer
set_trace_func nil
