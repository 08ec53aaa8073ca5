# A handler's value affects neither older handlers nor the status.
# rules: handler.called-without-arguments
# requires: at_exit
at_exit { puts "older"; 7 }
at_exit { false }
