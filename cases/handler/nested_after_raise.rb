# A handler registered just before its parent raises still runs, and sees the exception.
# rules: handler.registered-while-exiting handler.error-info-follows-handlers
# requires: at_exit
at_exit do
  at_exit { puts $!.message }
  raise "from the parent"
end
