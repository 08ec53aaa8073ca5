# exit in a tracer.
# rules: exit.exit-raises exit.place-passes-on
# requires: at_exit set_trace_func exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
set_trace_func tracer
traced
puts "last line"
