# Handlers see the main exception after an EXIT trap that ended normally.
# rules: handler.exit-trap-error-info
# requires: at_exit trap
trap("EXIT") { puts "trap" }
at_exit { p $!.class }
raise "failure"
