# Calling the returned Proc early does not use up the registration.
# rules: handler.at-exit
# requires: at_exit
handler = at_exit { puts "handler" }
p handler.class, handler.lambda?
handler.call
