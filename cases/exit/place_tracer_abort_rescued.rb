# abort in a tracer, under rescue Exception.
# rules: exit.abort exit.place-passes-on exit.cancel
# requires: at_exit set_trace_func abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    abort "stopped"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
set_trace_func tracer
traced
puts "last line"
