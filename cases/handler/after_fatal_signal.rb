# A handler runs when another process ends this one with SIGTERM.
# rules: handler.runs-at-end
# requires: at_exit sleep
# signal: TERM after ready
$stdout.sync = true
at_exit { puts "handler" }
puts "ready"
sleep
