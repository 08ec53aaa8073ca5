# An uncaught throw gives status 1.
# rules: exit.failure
# requires: at_exit catch
at_exit { p $!.class }
throw :nowhere
