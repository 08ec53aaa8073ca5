# exit in a handler, under rescue Exception.
# rules: exit.exit-raises handler.exception-ends-one handler.error-info-follows-handlers exit.cancel
# requires: at_exit exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    exit 7
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
