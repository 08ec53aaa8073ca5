# A fatal signal in a fiber, under rescue Exception.
# rules: exit.signal exit.place-passes-on exit.cancel
# requires: at_exit Fiber Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end.resume
puts "last line"
