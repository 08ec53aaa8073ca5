# An exit that the handler itself rescues leaves the status alone.
# rules: exit.quiet-steps
# requires: at_exit exit SystemExit
at_exit do
  exit 5
rescue SystemExit
  puts "rescued"
end
exit 3
