# Main is ended by a thread's exit; the trap finishes; the handler raises a signal.
# rules: exit.precedence exit.handler-signal handler.exit-trap-error-info handler.error-info
# requires: trap at_exit SignalException Thread exit sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Thread.new { exit 3 }
sleep
