# Main finishes; the trap finishes; the handler exits.
# rules: exit.precedence exit.handler-status handler.exit-trap-error-info handler.error-info
# requires: trap at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
