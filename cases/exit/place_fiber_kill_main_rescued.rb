# Killing main in a fiber, under rescue Exception.
# rules: exit.kill-main exit.place-passes-on exit.cancel
# requires: at_exit Fiber Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    Thread.main.kill
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end.resume
puts "last line"
