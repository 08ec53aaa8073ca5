# An uncaught exception gives status 1.
# rules: exit.failure
puts "before"
raise "failure"
puts "never"
