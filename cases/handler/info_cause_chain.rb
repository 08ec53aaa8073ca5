# Exceptions of successive handlers form a chain of causes.
# rules: handler.error-info-follows-handlers
# requires: at_exit
at_exit { p $!.message, $!.cause.message, $!.cause.cause.message }
at_exit { raise "second" }
at_exit { raise "first" }
raise "main"
