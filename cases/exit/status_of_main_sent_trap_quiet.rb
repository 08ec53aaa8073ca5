# Main is sent a signal; the trap finishes.
# rules: exit.precedence exit.quiet-steps handler.exit-trap-error-info
# requires: trap Process.kill sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Process.kill("TERM", Process.pid)
sleep
