# Under SYSTEM_DEFAULT a fatal signal runs no ensure and no handler.
# rules: signal.commands
# requires: trap Process.kill at_exit sleep
$stdout.sync = true
at_exit { puts "never: at_exit" }
trap("TERM", "SYSTEM_DEFAULT")
begin
  puts "sending"
  Process.kill("TERM", Process.pid)
  sleep
ensure
  puts "never: ensure"
end
