# exit from a signal handler ends the interrupted exit handler and sets the status.
# rules: signal.in-exit-handlers
# requires: trap Process.kill at_exit exit sleep
trap("TERM") { exit 6 }
at_exit { puts "next handler" }
at_exit do
  Process.kill("TERM", Process.pid)
  sleep
ensure
  puts "interrupted"
end
