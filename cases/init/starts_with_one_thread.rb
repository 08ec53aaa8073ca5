# The main file starts on the main thread, which is the only one.
# rules: init.clean-start
# requires: Thread
p Thread.current == Thread.main, Thread.list.size
