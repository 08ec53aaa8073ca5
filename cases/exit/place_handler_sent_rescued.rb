# A fatal signal in a handler, under rescue Exception.
# rules: exit.signal handler.exception-ends-one handler.error-info-follows-handlers exit.cancel
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
