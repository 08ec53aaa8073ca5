# A SignalException for SIGKILL still lets the steps run first.
# rules: exit.signal
# requires: at_exit SignalException ObjectSpace.define_finalizer
at_exit { puts "handler" }
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
raise SignalException, "KILL"
