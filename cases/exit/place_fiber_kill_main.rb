# Killing main in a fiber.
# rules: exit.kill-main exit.place-passes-on
# requires: at_exit Fiber Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
