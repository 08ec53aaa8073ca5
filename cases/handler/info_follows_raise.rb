# An older handler sees a newer handler's exception instead of the main one.
# rules: handler.error-info-follows-handlers
# requires: at_exit
at_exit { p $!.message }
at_exit { p $!.message; raise "from the handler" }
raise "from main"
