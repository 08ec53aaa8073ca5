# The trap of a harmless signal does not run either.
# rules: exit.harmless-signal
# requires: at_exit trap SignalException
trap("WINCH") { puts "never" }
at_exit { p $!.class }
raise SignalException, "WINCH"
