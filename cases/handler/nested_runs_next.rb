# A handler registered by a handler runs before the older ones.
# rules: handler.registered-while-exiting
# requires: at_exit
at_exit { puts "older" }
at_exit do
  at_exit { puts "nested" }
  puts "outer"
end
