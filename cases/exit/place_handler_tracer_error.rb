# An error in a tracer that watches a handler.
# rules: exit.failure exit.place-passes-on handler.exception-ends-one termination.tracing-stops
# requires: at_exit set_trace_func
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    raise IndexError
  ensure
    puts "ensure"
  end
  puts "goes on"
end
set_trace_func tracer
at_exit { traced }
puts "last line"
