# Main raises; the trap exits; the handler raises a signal.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
raise RuntimeError
