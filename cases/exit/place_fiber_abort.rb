# abort in a fiber.
# rules: exit.abort exit.place-passes-on
# requires: at_exit Fiber abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    abort "stopped"
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
