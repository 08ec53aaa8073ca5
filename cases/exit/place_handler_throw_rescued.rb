# A throw to main's catch in a handler, under rescue Exception.
# rules: exit.failure handler.exception-ends-one handler.error-info-follows-handlers exit.cancel
# requires: at_exit catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  at_exit do
    begin
      throw :out
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end
end
puts "last line"
