# A handler registered by another thread runs on the main thread.
# rules: handler.main-thread
# requires: at_exit Thread
Thread.new { at_exit { p Thread.current == Thread.main } }.join
