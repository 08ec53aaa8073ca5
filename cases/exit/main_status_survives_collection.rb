# The main file's SystemExit still gives the status after $! has moved on and a handler has collected.
# rules: exit.harmless-signal-in-handler exit.precedence
# requires: at_exit exit Signal
at_exit do
  GC.start
  Array.new(100) { SystemExit.new(9) }
end
at_exit { raise SignalException, "WINCH", cause: nil }
exit 3
