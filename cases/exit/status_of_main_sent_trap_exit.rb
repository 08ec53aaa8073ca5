# Main is sent a signal; the trap exits.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info
# requires: trap exit Process.kill sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
Process.kill("TERM", Process.pid)
sleep
