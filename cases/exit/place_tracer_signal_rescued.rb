# A SignalException in a tracer, under rescue Exception.
# rules: exit.signal exit.place-passes-on exit.cancel
# requires: at_exit set_trace_func SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    raise SignalException, "HUP"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
set_trace_func tracer
traced
puts "last line"
