# A tracer does not see the main exception that a handler has in $!.
# rules: tracing.tracer-error-info
# requires: set_trace_func at_exit error_global
at_exit do
  set_trace_func proc { |event, file| puts "tracer: #{$!.inspect}" if event == "line" && file == __FILE__ }
  puts "handler: #{$!.class}"
  begin
    raise IOError, "rescued"
  rescue IOError
    set_trace_func nil
  end
end
raise "main"
