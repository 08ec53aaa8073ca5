# The forking thread keeps its thread and fiber variables.
# rules: fork.one-thread
# requires: Thread fork Process.wait
Thread.current[:fiber] = 1
Thread.current.thread_variable_set(:thread, 2)
Process.wait(fork { p [Thread.current[:fiber], Thread.current.thread_variable_get(:thread)] })
