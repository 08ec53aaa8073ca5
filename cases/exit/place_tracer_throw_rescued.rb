# A throw to main's catch in a tracer, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit set_trace_func catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  def traced = puts("traced method runs")
  tracer = proc do |event, _file, _line, name|
    next unless event == "call" && name == :traced
    begin
      throw :out
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end
  set_trace_func tracer
  traced
end
puts "last line"
