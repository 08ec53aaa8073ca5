# exit in a tracer that watches a handler, under rescue Exception.
# rules: exit.exit-raises exit.place-passes-on handler.exception-ends-one termination.tracing-stops exit.cancel
# requires: at_exit set_trace_func exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    exit 7
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
set_trace_func tracer
at_exit { traced }
puts "last line"
