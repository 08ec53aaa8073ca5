# A handler sees the main thread's fiber-local and thread variables.
# rules: handler.main-thread
# requires: at_exit Thread
Thread.current[:fiber_local] = 1
Thread.current.thread_variable_set(:thread_wide, 2)
at_exit { p Thread.current[:fiber_local], Thread.current.thread_variable_get(:thread_wide) }
