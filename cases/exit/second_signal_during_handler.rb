# A second signal that interrupts a handler, against the signal that began termination.
# rules: exit.main-signal
# requires: at_exit sleep
# signal: TERM after running
# signal: HUP after cleaning
$stdout.sync = true
at_exit { puts "cleaning"; sleep }
puts "running"
sleep
