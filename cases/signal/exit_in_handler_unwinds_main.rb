# exit in a handler runs the interrupted ensure and sets the status.
# rules: signal.handler-leaves
# requires: trap at_exit exit sleep
# signal: TERM after ready
$stdout.sync = true
trap("TERM") { exit 9 }
at_exit { puts "at_exit" }
begin
  puts "ready"
  sleep
ensure
  puts "ensure"
end
