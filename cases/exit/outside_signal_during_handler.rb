# A signal that interrupts a handler kills the process after the other steps.
# rules: exit.handler-signal
# requires: at_exit ObjectSpace.define_finalizer sleep
# signal: TERM after ready
$stdout.sync = true
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
at_exit { puts "ready"; sleep }
raise "failure"
