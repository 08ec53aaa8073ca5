# A lambda that needs an argument fails when it is called, not when it is registered.
# rules: handler.called-without-arguments
# requires: at_exit
at_exit { p $!.class }
at_exit(&->(status) { p status })
puts "registered"
