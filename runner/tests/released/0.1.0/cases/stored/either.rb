# Either order is allowed.
# rules: exit.handler-status
puts "b", "a"
