# A handler that would block for ever fails with a fatal error, and older ones run.
# rules: handler.exception-ends-one
# requires: at_exit Queue
at_exit { p $!.class }
at_exit { Queue.new.pop }
