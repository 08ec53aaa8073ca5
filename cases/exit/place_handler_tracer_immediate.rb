# exit! in a tracer that watches a handler.
# rules: exit.immediate
# requires: at_exit set_trace_func exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
set_trace_func tracer
at_exit { traced }
puts "last line"
