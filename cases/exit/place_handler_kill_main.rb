# Killing main in a handler.
# rules: exit.kill-main handler.exception-ends-one handler.error-info-follows-handlers
# requires: at_exit Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
