# A throw to main's catch in a fiber, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit Fiber catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  Fiber.new do
    begin
      throw :out
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end.resume
end
puts "last line"
