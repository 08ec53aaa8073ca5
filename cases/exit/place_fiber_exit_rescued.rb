# exit in a fiber, under rescue Exception.
# rules: exit.exit-raises exit.place-passes-on exit.cancel
# requires: at_exit Fiber exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    exit 7
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end.resume
puts "last line"
