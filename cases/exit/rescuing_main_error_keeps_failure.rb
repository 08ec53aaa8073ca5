# A handler cannot cancel the main exception by raising and rescuing it.
# rules: exit.quiet-steps
# requires: at_exit
at_exit do
  raise $!
rescue RuntimeError
  puts "rescued"
end
raise "failure"
