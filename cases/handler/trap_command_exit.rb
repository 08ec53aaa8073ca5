# The command "EXIT" for the EXIT trap runs nothing and keeps the status.
# rules: handler.exit-trap-setting
# requires: at_exit exit trap
trap("EXIT", "EXIT")
at_exit { puts "handler" }
exit 3
