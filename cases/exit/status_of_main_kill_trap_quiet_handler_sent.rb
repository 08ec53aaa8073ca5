# Main kills the main thread; the trap finishes; the handler is sent a signal.
# rules: exit.precedence exit.handler-signal handler.exit-trap-error-info handler.error-info
# requires: trap at_exit Process.kill sleep Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Process.kill("HUP", Process.pid)
  sleep
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Thread.main.kill
