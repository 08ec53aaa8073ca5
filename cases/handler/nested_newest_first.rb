# Handlers that one handler registers run newest first, depth first.
# rules: handler.registered-while-exiting
# requires: at_exit
at_exit do
  at_exit { puts "a" }
  at_exit do
    at_exit { puts "b, nested" }
    puts "b"
  end
end
