# A handler runs after the main thread has died of a deadlock.
# rules: handler.runs-at-end
# requires: at_exit Queue
at_exit { p $!.class }
Queue.new.pop
