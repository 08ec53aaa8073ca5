# An untrapped signal cuts one exit handler short and kills the process after the others.
# rules: signal.in-exit-handlers
# requires: at_exit sleep
# signal: TERM after ready
$stdout.sync = true
at_exit { puts "next handler" }
at_exit do
  puts "ready"
  sleep
end
