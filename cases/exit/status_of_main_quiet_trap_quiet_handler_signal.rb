# Main finishes; the trap finishes; the handler raises a signal.
# rules: exit.precedence exit.handler-signal handler.exit-trap-error-info handler.error-info
# requires: trap at_exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
