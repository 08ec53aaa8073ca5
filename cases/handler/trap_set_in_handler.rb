# An EXIT trap set by a handler never runs.
# rules: handler.exit-trap-too-late
# requires: at_exit trap
at_exit { trap("EXIT") { puts "never" }; puts "handler" }
