# Main is sent a signal; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.error-info
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
Process.kill("TERM", Process.pid)
sleep
