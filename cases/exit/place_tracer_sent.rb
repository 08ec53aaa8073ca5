# A fatal signal in a tracer.
# rules: exit.signal exit.place-passes-on
# requires: at_exit set_trace_func Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
def traced = puts("traced method runs")
tracer = proc do |event, _file, _line, name|
  next unless event == "call" && name == :traced
  begin
    Process.kill("HUP", Process.pid)
    sleep
  ensure
    puts "ensure"
  end
  puts "goes on"
end
set_trace_func tracer
traced
puts "last line"
