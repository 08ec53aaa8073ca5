# A second INT breaks out of a stuck exit handler.
# rules: signal.in-exit-handlers
# requires: at_exit sleep
# signal: INT after ready
# signal: INT after stuck
$stdout.sync = true
at_exit { puts "last handler" }
at_exit { puts "stuck"; sleep }
puts "ready"
sleep
