# This differs from its expected file.
# rules: exit.handler-status
puts "actual"
