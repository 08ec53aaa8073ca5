# A fatal signal in a fiber.
# rules: exit.signal exit.place-passes-on
# requires: at_exit Fiber Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
