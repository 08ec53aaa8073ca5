# The main thread is alive and running inside a handler.
# rules: handler.main-thread
# requires: at_exit Thread
at_exit { p Thread.main.alive?, Thread.main.status, Thread.list.size }
raise "failure"
