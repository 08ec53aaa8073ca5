# abort in a handler.
# rules: exit.abort handler.exception-ends-one handler.error-info-follows-handlers
# requires: at_exit abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    abort "stopped"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
