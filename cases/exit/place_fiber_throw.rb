# A throw to main's catch in a fiber.
# rules: exit.failure exit.place-passes-on
# requires: at_exit Fiber catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  Fiber.new do
    begin
      throw :out
    ensure
      puts "ensure"
    end
    puts "goes on"
  end.resume
end
puts "last line"
