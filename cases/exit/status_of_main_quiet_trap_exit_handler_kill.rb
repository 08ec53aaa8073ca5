# Main finishes; the trap exits; the handler kills the main thread.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit exit Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
